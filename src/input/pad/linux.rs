//! Pads on Linux, read straight from the kernel: gilrs would need libudev's headers to build.

mod layout;

use std::collections::HashMap;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};
use std::time::Duration;
use std::{fs, io, thread};

use evdev::Device;

use self::layout::PadLayout;
use super::{PadChange, PadEvent, PadId};

const SCAN_INTERVAL: Duration = Duration::from_secs(1);

pub struct EvdevPads {
    events: Receiver<PadEvent>,
    /// The thread that looks for pads ends when this is dropped.
    _alive: Arc<()>,
}

impl EvdevPads {
    pub fn open() -> Self {
        let ((sender, events), alive) = (mpsc::channel(), Arc::new(()));
        let weak = Arc::downgrade(&alive);
        thread::spawn(move || scan_for_pads(&sender, &weak));
        Self { events, _alive: alive }
    }

    pub fn next_event(&mut self) -> Option<PadEvent> {
        self.events.try_recv().ok()
    }
}

/// Opens each new node. One that fails to open is retried, since udev sets permissions late.
fn scan_for_pads(events: &Sender<PadEvent>, alive: &Weak<()>) {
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
            if let Some(layout) = PadLayout::of(&device) {
                let (pad, events) = (PadId(count), events.clone());
                thread::spawn(move || read_pad(device, &layout, pad, &events));
                count += 1;
            }
        }
        thread::sleep(SCAN_INTERVAL);
    }
}

fn read_pad(mut device: Device, layout: &PadLayout, pad: PadId, events: &Sender<PadEvent>) {
    let send = |change| events.send(PadEvent { pad, family: layout.family, change }).is_ok();
    loop {
        match device.fetch_events() {
            Ok(batch) => {
                if !batch.flat_map(|event| layout.read(event)).all(send) {
                    return;
                }
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(_) => break,
        }
    }
    send(PadChange::Unplugged);
}
