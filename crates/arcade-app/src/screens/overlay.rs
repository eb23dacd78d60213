//! What stands over a screen until it is done with: a question, or a long job.

use std::pin::Pin;

use super::menu::Menu;
use super::screen::Next;
use crate::input::Action;
use crate::job::Job;
use crate::library::Catalogue;
use crate::view::{Dialog, Hint, Tone, View};
use crate::world::World;

/// What follows, as if the screen below had asked for it.
pub type Then = Box<dyn FnOnce(&mut World) -> Next>;

pub enum Overlay {
    Question(String, Menu<Then>),
    /// With the words for what it does.
    Work(&'static str, Job<Then>),
}

pub fn then(what: impl FnOnce(&mut World) -> Next + 'static) -> Then {
    Box::new(what)
}

/// Asks before something is done. The answer that it offers is no, and no key that is pressed again
/// and again says yes.
pub fn confirm(
    question: impl Into<String>,
    [no, yes]: [&str; 2],
    if_so: impl FnOnce(&mut World) -> Next + 'static,
) -> Next {
    let answers = Menu::new([(no, then(|_| Next::Stay)), (yes, then(if_so))]);
    Next::Cover(Overlay::Question(question.into(), answers))
}

/// It shows only if the job takes long enough to be noticed.
pub fn after<T: 'static>(
    doing: &'static str,
    job: Job<T>,
    go_on: impl FnOnce(T, &mut World) -> Next + 'static,
) -> Next {
    Next::Cover(Overlay::Work(doing, job.map(|result| then(|world| go_on(result, world)))))
}

/// Asks the stored games something. The first bad file that this meets becomes the notice.
pub fn look_up<T: 'static>(
    world: &World,
    ask: impl AsyncFnOnce(&mut Catalogue) -> T + 'static,
    go_on: impl FnOnce(T, &mut World) -> Next + 'static,
) -> Next {
    look_up_any(
        world,
        Box::new(|games| {
            Box::pin(async {
                let answer = ask(games).await;
                then(|world| go_on(answer, world))
            })
        }),
    )
}

type Question = Box<dyn FnOnce(&mut Catalogue) -> Pin<Box<dyn Future<Output = Then> + '_>>>;

/// Not generic, so that the web page holds it once.
fn look_up_any(world: &World, ask: Question) -> Next {
    let job = world.library.ask(async |games| (ask(games).await, games.complaint()));
    after("Checking your games", job, |(go_on, complaint), world| {
        let complaint = complaint.filter(|_| world.library.problem().is_none());
        world.notice = complaint.or(world.notice.take());
        go_on(world)
    })
}

/// Stays, and says why.
pub fn refuse(cause: String, world: &mut World) -> Next {
    world.notice = Some(cause);
    Next::Stay
}

impl Overlay {
    /// Gives itself back unless that has ended it.
    pub fn act(self, action: Action) -> Result<Then, Self> {
        match (self, action) {
            (_, Action::Back) | (Self::Work(..), Action::Confirm) => Ok(then(|_| Next::Stay)),
            (Self::Question(_, answers), Action::Confirm) => {
                Ok(answers.into_selected().unwrap_or(then(|_| Next::Stay)))
            }
            (Self::Question(question, mut answers), _) => {
                answers.act(action);
                Err(Self::Question(question, answers))
            }
            (work @ Self::Work(..), _) => Err(work),
        }
    }

    pub fn point(&mut self, answer: usize) {
        if let Self::Question(_, answers) = self {
            answers.select(answer);
        }
    }

    pub fn cover<'a>(&self, below: View<'a>) -> View<'a> {
        match self {
            Self::Question(question, answers) => {
                let (lines, answers) = (vec![Tone::Warning.of(question)], answers.list());
                let hints =
                    vec![Hint::choose(), Action::Confirm.does("select"), Action::Back.does("back")];
                View {
                    dialog: Some(Dialog { lines, answers, ..Dialog::default() }),
                    hints,
                    ..below
                }
            }
            Self::Work(doing, job) => {
                let dialog = Dialog {
                    lines: vec![Tone::Info.of(*doing)],
                    progress: Some((job.done() * 100.0) as u8),
                    answers: Menu::new([("Stop", ())]).list(),
                    ..Dialog::default()
                };
                View {
                    dialog: Some(dialog),
                    hints: vec![Action::Back.does("stop")],
                    ..View::default()
                }
            }
        }
    }
}
