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

use self::layout::Layout;
use super::{PadChange, PadEvent, PadId};

const LOOK_EVERY: Duration = Duration::from_secs(1);

pub struct Pads {
    events: Receiver<PadEvent>,
    /// The thread that looks for pads ends when this is dropped.
    _wanted: Arc<()>,
}

impl Pads {
    pub fn open() -> Self {
        let ((sender, events), wanted) = (mpsc::channel(), Arc::new(()));
        let still_wanted = Arc::downgrade(&wanted);
        thread::spawn(move || look_for_pads(&sender, &still_wanted));
        Self { events, _wanted: wanted }
    }

    pub fn next_event(&mut self) -> Option<PadEvent> {
        self.events.try_recv().ok()
    }
}

/// Only new nodes are opened. One that is refused is tried again, since its rights are set late.
fn look_for_pads(events: &Sender<PadEvent>, wanted: &Weak<()>) {
    let (mut opened, mut count) = (HashMap::<PathBuf, u64>::new(), 0);
    while wanted.strong_count() > 0 {
        let nodes = fs::read_dir("/dev/input").into_iter().flatten().flatten();
        for node in nodes.filter(|node| node.file_name().to_string_lossy().starts_with("event")) {
            let Ok(inode) = node.metadata().map(|node| node.ino()) else { continue };
            if opened.get(&node.path()) == Some(&inode) {
                continue;
            }
            let Ok(device) = Device::open(node.path()) else { continue };
            opened.insert(node.path(), inode);
            if let Some(layout) = Layout::of(&device) {
                let (pad, events) = (PadId(count), events.clone());
                thread::spawn(move || follow(device, &layout, pad, &events));
                count += 1;
            }
        }
        thread::sleep(LOOK_EVERY);
    }
}

fn follow(mut device: Device, layout: &Layout, pad: PadId, events: &Sender<PadEvent>) {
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
