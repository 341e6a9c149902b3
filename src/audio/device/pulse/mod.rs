//! A back end that speaks PulseAudio's protocol, as PipeWire does too, with no C library.

mod server;
mod stream;

use std::io::{self, ErrorKind};
use std::net::Shutdown;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use kira::backend::{Backend, Renderer};
use pulseaudio::protocol::ProtocolError;

use server::Server;
use stream::{SAMPLE_RATE, Stream};

const REPLY_TIMEOUT: Duration = Duration::from_secs(2);

pub struct SystemBackend {
    socket: UnixStream,
    feeder: Option<JoinHandle<Result<(), ProtocolError>>>,
}

pub fn is_lost(device: &mut SystemBackend) -> bool {
    device.feeder.as_ref().is_none_or(JoinHandle::is_finished)
}

impl Backend for SystemBackend {
    type Settings = ();
    type Error = ProtocolError;

    fn setup((): (), _: usize) -> Result<(Self, u32), ProtocolError> {
        let path = socket_path().ok_or(io::Error::from(ErrorKind::NotFound))?;
        Ok((Self { socket: UnixStream::connect(path)?, feeder: None }, SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ProtocolError> {
        self.socket.set_read_timeout(Some(REPLY_TIMEOUT))?;
        let stream = Stream::open(Server::connect(self.socket.try_clone()?)?)?;
        // A suspended output may send no request for a long time.
        self.socket.set_read_timeout(None)?;
        self.feeder =
            Some(thread::Builder::new().name("pulse".into()).spawn(|| stream.feed(renderer))?);
        Ok(())
    }
}

impl Drop for SystemBackend {
    fn drop(&mut self) {
        // This ends the feeder's next read. It fails only if the server has gone already.
        let _ = self.socket.shutdown(Shutdown::Both);
    }
}

/// If `PULSE_SERVER` is set, no other server is tried.
fn socket_path() -> Option<PathBuf> {
    match std::env::var("PULSE_SERVER") {
        Ok(name) if !name.is_empty() => Some(name.trim_start_matches("unix:").into()),
        _ => pulseaudio::socket_path_from_env(),
    }
}
