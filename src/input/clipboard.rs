//! The system's clipboard.

#[cfg(not(test))]
use arboard::Clipboard;
use arboard::Error;

#[cfg(test)]
use self::StandIn as Clipboard;

/// It is opened when first used, and then stays open: on X11 the text is served by whoever
/// copied it, and is gone when they close it. Dropping it offers the text to a clipboard manager.
#[derive(Default)]
pub struct SystemClipboard(Option<Clipboard>);

impl SystemClipboard {
    /// `None` if it holds no text.
    pub fn text(&mut self) -> Option<String> {
        self.opened().ok()?.get_text().ok()
    }

    pub fn set_text(&mut self, text: String) -> Result<(), Error> {
        self.opened()?.set_text(text)
    }

    fn opened(&mut self) -> Result<&mut Clipboard, Error> {
        let clipboard = self.0.take().map_or_else(Clipboard::new, Ok)?;
        Ok(self.0.insert(clipboard))
    }
}

/// Tests must leave alone what the developer has copied.
#[cfg(test)]
struct StandIn(Option<String>);

#[cfg(test)]
impl StandIn {
    fn new() -> Result<Self, Error> {
        Ok(Self(None))
    }

    fn get_text(&self) -> Result<String, Error> {
        self.0.clone().ok_or(Error::ContentNotAvailable)
    }

    fn set_text(&mut self, text: String) -> Result<(), Error> {
        self.0 = Some(text);
        Ok(())
    }
}
