//! kira's own back end, for the systems on which it needs nothing installed to build.

pub use kira::backend::cpal::CpalBackend as SystemBackend;
use kira::backend::cpal::cpal::ErrorKind;

/// kira moves to another device if there is one at that moment, but never looks again.
pub fn is_lost(device: &mut SystemBackend) -> bool {
    std::iter::from_fn(|| device.pop_error())
        .any(|error| matches!(error.kind(), ErrorKind::DeviceNotAvailable))
}
