use core::fmt::{self, Write};

use crate::maze::tile_letter;
use crate::{GhostId, Position, State};

/// The board in a map's letters. A blue ghost is in lower case, an eaten one is `"`, and a fruit `F`.
/// Blue ghost C is `x`, since `c` is a pellet.
impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ghosts = GhostId::ALL.map(|id| self.ghost(id));
        let letter = |at: Position| {
            let here = ghosts.iter().flatten().filter(|ghost| ghost.position == at);
            match here.min_by_key(|ghost| (!ghost.is_red(), ghost.is_eaten())) {
                Some(ghost) if ghost.is_red() => ghost.id.letter(),
                _ if at == self.pacman().position => 'P',
                Some(ghost) if ghost.blue => ['a', 'b', 'x', 'd'][ghost.id as usize],
                Some(_) => '"',
                None => tile_letter(self.tile(at)),
            }
        };
        for (at, _) in self.maze().tiles() {
            f.write_char(letter(at))?;
            if at.x as usize + 1 == self.maze().width() {
                f.write_char('\n')?;
            }
        }
        Ok(())
    }
}
