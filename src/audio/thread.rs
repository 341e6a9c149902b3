//! Sends requests to a thread that owns the sound device, so that the game never waits for it.

use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use super::assets::AudioAssets;
use super::device::{self, SystemBackend};
use super::mixer::Mixer;
use super::request::{MixRequest, Volumes};
use super::soundtrack::Soundtrack;

/// Requests that may wait for the thread. Effects beyond these would be too late to be of use.
const BACKLOG: usize = 16;
/// How often a missing device is looked for, and how long a muted one is kept.
const DEVICE_TIMEOUT: Duration = Duration::from_secs(2);

pub struct AudioThread {
    requests: SyncSender<MixRequest>,
    sent: MixRequest,
}

impl AudioThread {
    /// Returns at once. Where there is no device, it is silent until one appears.
    pub fn open() -> Self {
        let (requests, inbox) = sync_channel(BACKLOG);
        // If the thread cannot be spawned, the game is silent.
        let _ = thread::Builder::new().name("speaker".into()).spawn(move || serve(&inbox));
        Self { requests, sent: MixRequest::SILENCE }
    }

    /// Takes the queued effects and follows the wanted music. Call it once a frame.
    pub fn play(&mut self, soundtrack: &mut Soundtrack, volumes: Volumes) {
        let request = MixRequest::take(soundtrack, volumes);
        if request != self.sent && self.requests.try_send(request).is_ok() {
            self.sent = request.without_effects();
        }
    }
}

/// Runs until the `AudioThread` is dropped.
fn serve(inbox: &Receiver<MixRequest>) {
    // The assets are compiled in, and a test reports any error in them.
    let Ok(assets) = AudioAssets::read() else { return };
    let mut mixer: Option<Mixer<SystemBackend>> = None;
    let mut request = MixRequest::SILENCE;
    let mut next_try = Instant::now();
    loop {
        match inbox.recv_timeout(DEVICE_TIMEOUT) {
            Ok(new) => request = new,
            Err(RecvTimeoutError::Timeout) if request.is_muted() => mixer = None,
            Err(RecvTimeoutError::Timeout) => request = request.without_effects(),
            Err(RecvTimeoutError::Disconnected) => return,
        }
        mixer.take_if(|mixer| device::is_lost(mixer.backend()));
        if mixer.is_none() && !request.is_muted() && Instant::now() >= next_try {
            mixer = Mixer::open(assets.clone());
            next_try = Instant::now() + DEVICE_TIMEOUT;
            // Opening can be slow, and the effects requested meanwhile are stale.
            request = inbox.try_iter().last().unwrap_or(request);
        }
        if let Some(mixer) = &mut mixer {
            mixer.apply(request);
        }
    }
}
