//! A back end that speaks PulseAudio's protocol, as PipeWire does too, with no C library.

mod config;
mod server;
mod socket;
mod stream;
#[cfg(test)]
mod tests;

use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use kira::backend::{Backend, Renderer};
use pulseaudio::protocol::ProtocolError;

use config::ClientConfig;
use server::Server;
use socket::{Address, Socket};
use stream::{SAMPLE_RATE, Stream};

const REPLY_TIMEOUT: Duration = Duration::from_secs(2);

pub struct SystemBackend {
    socket: Socket,
    /// Until the feeder takes it.
    stream: Option<Stream>,
    feeder: Option<JoinHandle<Result<(), ProtocolError>>>,
}

pub fn is_lost(device: &mut SystemBackend) -> bool {
    device.feeder.as_ref().is_none_or(JoinHandle::is_finished)
}

impl SystemBackend {
    fn connect(address: &Address, config: &ClientConfig) -> Result<Self, ProtocolError> {
        let socket = address.connect(REPLY_TIMEOUT)?;
        socket.set_read_timeout(Some(REPLY_TIMEOUT))?;
        let server = Server::connect(socket.try_clone()?, &config.cookie)?;
        let stream = Stream::open(server, config.sink.clone())?;
        // A suspended output may send no request for a long time.
        socket.set_read_timeout(None)?;
        Ok(Self { socket, stream: Some(stream), feeder: None })
    }
}

impl Backend for SystemBackend {
    type Settings = ();
    type Error = io::Error;

    fn setup((): (), _: usize) -> io::Result<(Self, u32)> {
        let config = ClientConfig::find(|name| std::env::var_os(name), Path::new("/"));
        let first = config.servers.iter().find_map(|address| Self::connect(address, &config).ok());
        Ok((first.ok_or(ErrorKind::NotFound)?, SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> io::Result<()> {
        let stream = self.stream.take().ok_or(ErrorKind::AlreadyExists)?;
        self.feeder =
            Some(thread::Builder::new().name("pulse".into()).spawn(|| stream.feed(renderer))?);
        Ok(())
    }
}

impl Drop for SystemBackend {
    fn drop(&mut self) {
        // This ends the feeder's next read. It fails only if the server has gone already.
        let _ = self.socket.shut_down();
    }
}
