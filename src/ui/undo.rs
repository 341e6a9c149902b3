//! Undo for what is small enough to copy whole at each step.

const MOST_STEPS: usize = 200;

/// A run of typing, or of deleting, is undone as one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TextChange {
    Typing,
    Deleting,
    #[default]
    Other,
}

#[derive(Clone, Debug, Default)]
pub struct UndoStack<T> {
    undo: Vec<T>,
    redo: Vec<T>,
    last_change: TextChange,
}

impl<T: Clone> UndoStack<T> {
    pub fn record(&mut self, before: &T, change: TextChange) {
        if change == TextChange::Other || change != self.last_change {
            self.undo.drain(..self.undo.len().saturating_sub(MOST_STEPS - 1));
            self.undo.push(before.clone());
        }
        self.redo.clear();
        self.last_change = change;
    }

    /// The next change begins a step, whatever it is.
    pub fn end_run(&mut self) {
        self.last_change = TextChange::Other;
    }

    pub fn undo(&mut self, now: &mut T) {
        self.redo.extend(self.undo.pop().map(|state| std::mem::replace(now, state)));
        self.end_run();
    }

    pub fn redo(&mut self, now: &mut T) {
        self.undo.extend(self.redo.pop().map(|state| std::mem::replace(now, state)));
        self.end_run();
    }
}
