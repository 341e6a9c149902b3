//! A value in memory, and the thread that keeps it on disk without holding up a frame.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{fs, io, mem, thread};

use super::safe_write::write_safely;
use super::{Home, Mutation, SaveFailure, SaveFile, SaveFormat, SaveNotice};
use crate::replay::Replay;

const RETRY_AFTER: Duration = Duration::from_secs(5);

enum SaveRequest<T> {
    Mutation(Mutation<T>),
    Attach(PathBuf, Arc<Replay>),
    Sync,
}

struct SaveReply<T> {
    /// How many requests it answers.
    requests: usize,
    value: T,
    notices: Vec<SaveNotice>,
    failure: Option<SaveFailure>,
}

#[derive(derive_more::Deref)]
pub struct Persisted<T> {
    #[deref]
    value: T,
    requests: Sender<SaveRequest<T>>,
    replies: Receiver<SaveReply<T>>,
    pending: usize,
    notices: Vec<SaveNotice>,
    pub(super) failure: Option<SaveFailure>,
}

impl<T: SaveFormat> Persisted<T> {
    pub(super) fn open(home: &Home) -> Self {
        let mut worker = SaveWorker { file: SaveFile::new(home), replays: vec![], failure: None };
        let SaveReply { value, notices, failure, .. } = worker.process(Vec::new());
        let ((requests, inbox), (outbox, replies)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || worker.run(&inbox, &outbox));
        Self { value, requests, replies, pending: 0, notices, failure }
    }

    /// `change` is run again on what is on disk, which another game may have added to.
    pub fn change(&mut self, change: impl Fn(&mut T) + Send + 'static) {
        change(&mut self.value);
        self.send(SaveRequest::Mutation(Box::new(change)));
    }

    /// Picks up what another running game has saved.
    pub fn refresh(&mut self) {
        if self.failure.is_none() {
            self.send(SaveRequest::Sync);
            self.flush();
        }
    }

    /// Queues a replay file that the next change refers to.
    pub(super) fn attach(&mut self, path: PathBuf, replay: Arc<Replay>) {
        self.send(SaveRequest::Attach(path, replay));
    }
}

impl<T> Persisted<T> {
    pub(super) fn take_notices(&mut self) -> Vec<SaveNotice> {
        while let Ok(reply) = self.replies.try_recv() {
            self.receive(reply);
        }
        mem::take(&mut self.notices)
    }

    pub(super) fn flush(&mut self) {
        if self.failure.is_some() {
            self.send(SaveRequest::Sync);
        }
        while self.pending > 0
            && let Ok(reply) = self.replies.recv()
        {
            self.receive(reply);
        }
    }

    fn send(&mut self, request: SaveRequest<T>) {
        self.pending += usize::from(self.requests.send(request).is_ok());
    }

    fn receive(&mut self, reply: SaveReply<T>) {
        self.pending -= reply.requests;
        self.notices.extend(reply.notices);
        self.failure = reply.failure;
        if self.pending == 0 {
            self.value = reply.value;
        }
    }
}

impl<T> Drop for Persisted<T> {
    fn drop(&mut self) {
        self.flush();
    }
}

struct SaveWorker<T> {
    file: SaveFile<T>,
    replays: Vec<(PathBuf, Arc<Replay>)>,
    /// The player is told of each failure once, however often it is tried again.
    failure: Option<SaveFailure>,
}

impl<T: SaveFormat> SaveWorker<T> {
    fn run(&mut self, inbox: &Receiver<SaveRequest<T>>, outbox: &Sender<SaveReply<T>>) {
        loop {
            let timeout = if self.failure.is_some() { RETRY_AFTER } else { Duration::MAX };
            let first = match inbox.recv_timeout(timeout) {
                Err(RecvTimeoutError::Disconnected) => return,
                first => first.ok(),
            };
            outbox.send(self.process(first.into_iter().chain(inbox.try_iter()).collect())).ok();
        }
    }

    fn process(&mut self, requests: Vec<SaveRequest<T>>) -> SaveReply<T> {
        let count = requests.len();
        for request in requests {
            match request {
                SaveRequest::Mutation(change) => self.file.waiting.push(change),
                SaveRequest::Attach(path, replay) => self.replays.push((path, replay)),
                SaveRequest::Sync => {}
            }
        }
        let failed = |file, error: io::Error| SaveFailure { file, cause: error.to_string() };
        let mut failure = None;
        self.replays.retain(|(path, replay)| {
            let written = (path.parent().map_or(Ok(()), fs::create_dir_all))
                .and_then(|()| write_safely(path, |out| out.write_all(&replay.to_bytes()?)));
            written.map_err(|error| failure = Some(failed(path.clone(), error))).is_err()
        });
        if let Err(error) = self.file.sync() {
            failure = Some(failed(self.file.path.clone(), error));
        }
        let mut notices = mem::take(&mut self.file.notices);
        if self.failure.is_none() {
            notices.extend(failure.clone().map(SaveNotice::Failed));
        }
        self.failure.clone_from(&failure);
        SaveReply { requests: count, value: self.file.value(), notices, failure }
    }
}
