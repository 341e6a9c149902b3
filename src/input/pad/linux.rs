//! Pads on Linux, read straight from the kernel: gilrs would need libudev's headers to build.

mod capabilities;
mod standard;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};
use std::time::Duration;
use std::{fs, io, thread};

use evdev::Device;

use self::capabilities::Capabilities;
use super::PadId;
use super::raw::{Backend, PadInfo, RawEvent};

const SCAN_INTERVAL: Duration = Duration::from_secs(1);

pub struct EvdevPads {
    events: Receiver<(PadId, RawEvent)>,
    /// The thread that looks for pads ends when this is dropped.
    _alive: Arc<()>,
}

impl EvdevPads {
    pub fn open() -> Self {
        let ((sender, events), alive) = (mpsc::channel(), Arc::new(()));
        let weak = Arc::downgrade(&alive);
        thread::Builder::new().spawn(move || scan_for_pads(&sender, &weak)).ok();
        Self { events, _alive: alive }
    }
}

impl Backend for EvdevPads {
    fn next_event(&mut self) -> Option<(PadId, RawEvent)> {
        self.events.try_recv().ok()
    }
}

/// Opens each new node. One that fails to open is retried, since udev sets permissions late.
fn scan_for_pads(events: &Sender<(PadId, RawEvent)>, alive: &Weak<()>) {
    let (mut opened, mut count) = (HashMap::<PathBuf, u64>::new(), 0);
    while alive.strong_count() > 0 {
        let nodes = fs::read_dir("/dev/input").into_iter().flatten().flatten();
        for node in nodes.filter(|node| node.file_name().to_string_lossy().starts_with("event")) {
            let Ok(inode) = node.metadata().map(|node| node.ino()) else { continue };
            if opened.get(&node.path()) == Some(&inode) {
                continue;
            }
            let Ok(device) = Device::open(node.path()) else { continue };
            opened.insert(node.path(), inode);
            let pad = Capabilities::of(&device);
            if pad.is_pad() {
                let (id, events) = (PadId(count), events.clone());
                let send = move |event| events.send((id, event)).is_ok();
                thread::Builder::new().spawn(move || read_pad(device, &pad, send)).ok();
                count += 1;
            }
        }
        thread::sleep(SCAN_INTERVAL);
    }
}

/// Until the pad is unplugged, or `send` returns false.
fn read_pad(mut device: Device, pad: &Capabilities, send: impl Fn(RawEvent) -> bool) {
    let mut is_open = send(connection(pad));
    while is_open {
        is_open = match device.fetch_events() {
            Ok(batch) => batch.filter_map(|event| pad.read(event)).all(&send),
            Err(error) => error.kind() == io::ErrorKind::Interrupted,
        };
    }
    send(RawEvent::Disconnected);
}

fn connection(pad: &Capabilities) -> RawEvent {
    RawEvent::Connected(PadInfo {
        name: pad.name.clone(),
        guid: pad.guid,
        layout: standard::layout(pad),
        first_state: pad.first_state(),
    })
}
