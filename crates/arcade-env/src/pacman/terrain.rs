//! The first five planes, which show what lies on the tiles.

use pacman_core::{State, Tile};

use crate::canvas::Canvas;

const KINDS: [Tile; 5] = [Tile::Wall, Tile::Pellet, Tile::SuperPellet, Tile::Gate, Tile::Door];

/// It clears all other planes. What lies off the maze is wall.
pub(super) fn draw(state: &State, canvas: &mut Canvas) {
    let (corner, (width, _)) = (canvas.corner(), canvas.size());
    let (board, board_width) = (state.board(), state.maze().width());
    let is_aligned = corner == Default::default() && width == board_width;
    canvas.sort_into_planes(KINDS.map(|kind| kind as u8), |tiles| {
        if is_aligned && board.len() == tiles.len() {
            return copy(board, tiles);
        }
        tiles.fill(Tile::Wall as u8);
        let (left, top) = (corner.x.max(0) as usize, corner.y.max(0) as usize);
        let (indent, rows_above) = ((-corner.x).max(0) as usize, (-corner.y).max(0) as usize);
        let rows = board[top * board_width..].chunks(board_width);
        for (row, shown) in rows.zip(tiles[rows_above * width..].chunks_mut(width)) {
            copy(&row[left..], &mut shown[indent..]);
        }
    });
}

/// As many as both have.
fn copy(tiles: &[Tile], bytes: &mut [u8]) {
    bytes.iter_mut().zip(tiles).for_each(|(byte, &tile)| *byte = tile as u8);
}
