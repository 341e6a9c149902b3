//! A value in memory, and the thread that keeps it on disk without holding up a frame.

use std::ops::Deref;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{fs, io, mem, thread};

use super::home::Home;
use super::safe_write::write_safely;
use super::store::{Change, Document, News, NotSaved, Store};
use crate::replay::Replay;

const RETRY_AFTER: Duration = Duration::from_secs(5);

enum SaveRequest<T> {
    Change(Change<T>),
    Attach(PathBuf, Arc<Replay>),
    TryAgain,
}

struct Answer<T> {
    /// How many requests it answers.
    requests: usize,
    value: T,
    news: Vec<News>,
    failure: Option<NotSaved>,
}

pub struct Kept<T> {
    value: T,
    requests: Sender<SaveRequest<T>>,
    answers: Receiver<Answer<T>>,
    unanswered: usize,
    news: Vec<News>,
    failure: Option<NotSaved>,
}

impl<T: Document> Kept<T> {
    pub(super) fn open(home: &Home) -> Self {
        let mut scribe = Scribe { store: Store::new(home), replays: Vec::new(), failure: None };
        let Answer { value, news, failure, .. } = scribe.work(Vec::new());
        let ((requests, inbox), (outbox, answers)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || scribe.serve(&inbox, &outbox));
        Self { value, requests, answers, unanswered: 0, news, failure }
    }

    /// `change` is run again on what is on disk, which another game may have added to.
    pub fn change(&mut self, change: impl Fn(&mut T) + Send + 'static) {
        change(&mut self.value);
        self.ask(SaveRequest::Change(Box::new(change)));
    }

    /// Takes in what another game has saved.
    pub fn refresh(&mut self) {
        if self.failure.is_none() {
            self.ask(SaveRequest::TryAgain);
            self.settle();
        }
    }

    /// A file that the next change refers to.
    pub(super) fn attach(&mut self, path: PathBuf, replay: Arc<Replay>) {
        self.ask(SaveRequest::Attach(path, replay));
    }
}

impl<T> Kept<T> {
    pub(super) fn take_news(&mut self) -> Vec<News> {
        while let Ok(answer) = self.answers.try_recv() {
            self.hear(answer);
        }
        mem::take(&mut self.news)
    }

    pub(super) fn failure(&self) -> Option<&NotSaved> {
        self.failure.as_ref()
    }

    pub(super) fn settle(&mut self) {
        if self.failure.is_some() {
            self.ask(SaveRequest::TryAgain);
        }
        while self.unanswered > 0
            && let Ok(answer) = self.answers.recv()
        {
            self.hear(answer);
        }
    }

    fn ask(&mut self, request: SaveRequest<T>) {
        self.unanswered += usize::from(self.requests.send(request).is_ok());
    }

    fn hear(&mut self, answer: Answer<T>) {
        self.unanswered -= answer.requests;
        self.news.extend(answer.news);
        self.failure = answer.failure;
        if self.unanswered == 0 {
            self.value = answer.value;
        }
    }
}

impl<T> Deref for Kept<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> Drop for Kept<T> {
    fn drop(&mut self) {
        self.settle();
    }
}

struct Scribe<T> {
    store: Store<T>,
    replays: Vec<(PathBuf, Arc<Replay>)>,
    /// The player is told of each failure once, however often it is tried again.
    failure: Option<NotSaved>,
}

impl<T: Document> Scribe<T> {
    fn serve(&mut self, inbox: &Receiver<SaveRequest<T>>, outbox: &Sender<Answer<T>>) {
        loop {
            let patience = if self.failure.is_some() { RETRY_AFTER } else { Duration::MAX };
            let first = match inbox.recv_timeout(patience) {
                Err(RecvTimeoutError::Disconnected) => return,
                first => first.ok(),
            };
            outbox.send(self.work(first.into_iter().chain(inbox.try_iter()).collect())).ok();
        }
    }

    fn work(&mut self, requests: Vec<SaveRequest<T>>) -> Answer<T> {
        let count = requests.len();
        for request in requests {
            match request {
                SaveRequest::Change(change) => self.store.queue(change),
                SaveRequest::Attach(path, replay) => self.replays.push((path, replay)),
                SaveRequest::TryAgain => {}
            }
        }
        let failed = |file: PathBuf, error: io::Error| NotSaved { file, cause: error.to_string() };
        let mut failure = None;
        self.replays.retain(|(path, replay)| {
            let written = (path.parent().map_or(Ok(()), fs::create_dir_all))
                .and_then(|()| write_safely(path, |out| out.write_all(&replay.to_bytes()?)));
            written.map_err(|error| failure = Some(failed(path.clone(), error))).is_err()
        });
        if let Err(error) = self.store.sync() {
            failure = Some(failed(self.store.path().to_owned(), error));
        }
        let mut news = mem::take(&mut self.store.news);
        if self.failure.is_none() {
            news.extend(failure.clone().map(News::NotSaved));
        }
        self.failure = failure;
        Answer { requests: count, value: self.store.value(), news, failure: self.failure.clone() }
    }
}
