use super::{Action, Canvas, Hints, Ink, Menu};

/// A dialog that asks before something is done. The answer that it offers is no, and no key that is
/// pressed again and again says yes.
pub struct Question {
    text: String,
    answers: Menu<bool>,
}

impl Question {
    pub fn new(text: impl Into<String>, [no, yes]: [&str; 2]) -> Self {
        Self { text: text.into(), answers: Menu::new([(no, false), (yes, true)]) }
    }

    /// The answer, once it is given.
    pub fn act(&mut self, action: Action) -> Option<bool> {
        if action == Action::Back { Some(false) } else { self.answers.act(action).copied() }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let lines = [(self.text.clone(), Ink::Rose.bold())];
        let rows = canvas.dialog(canvas.region(), &lines, self.answers.rows());
        self.answers.draw(canvas, rows, Ink::Yellow);
    }

    pub fn hints() -> Hints {
        vec![(Action::UP_DOWN, "choose"), (&[Action::Confirm], "select"), (&[Action::Back], "back")]
    }
}
