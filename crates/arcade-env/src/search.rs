//! Games as the nodes of a search.

use arcade_core::{Direction, Directions, Position};

use crate::Error;

/// What a chaser has to decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// Its place among the level's ghosts or the puzzle's machines. The snake's is 0.
    pub chaser: usize,
    /// Its tile.
    pub position: Position,
    /// The ways that it may go, which are two or more.
    pub sides: Directions,
}

/// A game as a node of a search. A successor plays just the action that it is given: it knows no step
/// limit, and no action sticks. Once the game is over, every successor is the same game.
///
/// ```
/// use arcade_env::{Environment, PacmanEnv, Search};
///
/// let game = PacmanEnv::default();
/// for action in game.legal_actions() {
///     let score = |(chance, next): &(f64, PacmanEnv)| chance * next.outcome().score as f64;
///     assert_eq!(game.chances(action).iter().map(score).sum::<f64>(), 10.0);
/// }
/// ```
#[expect(private_bounds, reason = "what each game has to tell is not API")]
pub trait Search: Clone + Playable<Self::Action> {
    /// A direction, or in Tiptoe perhaps a wait.
    type Action: Copy;

    /// The actions of the mask, and none once the game is won or lost.
    fn legal_actions(&self) -> impl Iterator<Item = Self::Action>;

    /// A hash for visited sets, of the maze, the rules and all that play depends on but the count of
    /// steps, the score and the luck. It may change between releases.
    fn position_key(&self) -> u64;

    /// The game after this action, with the chasers moving by the rules.
    #[must_use]
    fn successor(&self, action: Self::Action) -> Self {
        let mut next = self.clone();
        if !next.has_ended() {
            next.note(action);
            next.play(action);
        }
        next
    }

    /// The game after this action, with `choose` steering the chasers. Where its answer is not among the
    /// sides, that chaser goes by the rules. A game that was steered cannot be recorded.
    #[must_use]
    fn successor_with(
        &self,
        action: Self::Action,
        mut choose: impl FnMut(Choice) -> Option<Direction>,
    ) -> Self {
        let mut next = self.clone();
        if !next.has_ended() {
            play_and_note(&mut next, action, &mut choose);
        }
        next
    }

    /// Every game that can follow this action if each chaser takes any of its sides with the same
    /// chance, and the chance of each. They add up to 1. Tiptoe has no luck, and so gives one game.
    fn chances(&self, action: Self::Action) -> Vec<(f64, Self)> {
        let (mut games, mut untried) = (Vec::new(), vec![Vec::new()]);
        while let Some(mut answers) = untried.pop() {
            let (mut asked, mut chance) = (0, 1.0);
            let next = self.successor_with(action, |Choice { sides, .. }| {
                if asked == answers.len() {
                    // A new question: take its first side now, and leave the others for later.
                    let with = |side| [&answers[..], &[side]].concat();
                    untried.extend(sides.iter().skip(1).map(with));
                    answers.extend(sides.iter().next());
                }
                (asked, chance) = (asked + 1, chance / sides.len() as f64);
                Some(answers[asked - 1])
            });
            games.push((chance, next));
        }
        games
    }
}

pub(crate) type Chooser<'a> = dyn FnMut(Choice) -> Option<Direction> + 'a;
/// An answer of a [`Chooser`], after the number of actions before it.
pub(crate) type Steer = (usize, Option<Direction>);

/// What a search needs of a game.
pub(crate) trait Playable<Action> {
    /// Won or lost.
    fn has_ended(&self) -> bool;
    /// Adds to its history, and returns the number of actions before this one.
    fn note(&mut self, action: Action) -> usize;
    fn steers_mut(&mut self) -> &mut Vec<Steer>;
    fn play(&mut self, action: Action);
    fn play_with(&mut self, action: Action, choose: &mut Chooser);
}

fn play_and_note<A: Copy>(game: &mut impl Playable<A>, action: A, choose: &mut Chooser) {
    let (step, mut steers) = (game.note(action), std::mem::take(game.steers_mut()));
    let earlier = steers.len();
    game.play_with(action, &mut |choice| {
        let side = choose(choice).filter(|&side| choice.sides.contains(side));
        steers.push((step, side));
        side
    });
    // Then it went by the rules, and can still be recorded.
    if steers[earlier..].iter().all(|(_, side)| side.is_none()) {
        steers.truncate(earlier);
    }
    *game.steers_mut() = steers;
}

pub(crate) fn check_steers(steers: &[Steer], actions: usize) -> Result<(), Error> {
    let is_within = steers.last().is_none_or(|&(step, _)| step < actions);
    let is_sorted = steers.is_sorted_by_key(|&(step, _)| step);
    if is_within && is_sorted { Ok(()) } else { Err(Error::MisplacedSteer) }
}

/// Plays this step of a history, whose steers are checked.
pub(crate) fn play_again<A: Copy>(
    game: &mut impl Playable<A>,
    action: A,
    step: usize,
    steers: &[Steer],
) {
    let from_here = &steers[steers.partition_point(|steer| steer.0 < step)..];
    let mut answers = from_here.iter().take_while(|steer| steer.0 == step).peekable();
    if answers.peek().is_some() {
        play_and_note(game, action, &mut |_| answers.next()?.1);
    } else {
        game.note(action);
        game.play(action);
    }
}
