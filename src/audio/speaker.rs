//! Hands orders to a thread that owns the sound device, so that the game never waits for it.

use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use super::device::{self, Device};
use super::library::Library;
use super::mixer::Mixer;
use super::order::{Order, Volumes};
use super::soundtrack::Soundtrack;

/// Orders that may wait for the thread. Effects beyond these would be too late to be of use.
const BACKLOG: usize = 16;
/// How often a missing device is looked for, and how long a muted one is kept.
const PATIENCE: Duration = Duration::from_secs(2);

pub struct Speaker {
    orders: SyncSender<Order>,
    sent: Order,
}

impl Speaker {
    /// Returns at once. Where there is no device, the speaker is silent until one turns up.
    pub fn open() -> Self {
        let (orders, inbox) = sync_channel(BACKLOG);
        // Without its thread a speaker is merely silent.
        let _ = thread::Builder::new().name("speaker".into()).spawn(move || serve(&inbox));
        Self { orders, sent: Order::SILENCE }
    }

    /// Takes the queued effects and follows the wanted music. Call it once a frame.
    pub fn play(&mut self, soundtrack: &mut Soundtrack, volumes: Volumes) {
        let order = Order::take(soundtrack, volumes);
        if order != self.sent && self.orders.try_send(order).is_ok() {
            self.sent = order.standing();
        }
    }
}

/// Runs until the speaker is dropped.
fn serve(inbox: &Receiver<Order>) {
    // The library is compiled in, and a test reports any fault in it.
    let Ok(library) = Library::read() else { return };
    let mut mixer: Option<Mixer<Device>> = None;
    let mut order = Order::SILENCE;
    let mut next_try = Instant::now();
    loop {
        match inbox.recv_timeout(PATIENCE) {
            Ok(new) => order = new,
            Err(RecvTimeoutError::Timeout) if order.is_muted() => mixer = None,
            Err(RecvTimeoutError::Timeout) => order = order.standing(),
            Err(RecvTimeoutError::Disconnected) => return,
        }
        mixer.take_if(|mixer| device::is_lost(mixer.backend()));
        if mixer.is_none() && !order.is_muted() && Instant::now() >= next_try {
            mixer = Mixer::open(library.clone());
            next_try = Instant::now() + PATIENCE;
            // Opening can be slow, and the effects ordered meanwhile are stale.
            order = inbox.try_iter().last().unwrap_or(order);
        }
        if let Some(mixer) = &mut mixer {
            mixer.follow(order);
        }
    }
}
