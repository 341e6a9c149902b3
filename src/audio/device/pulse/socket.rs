//! A server's address as PulseAudio writes it, and the connection to one.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream, ToSocketAddrs};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::time::Duration;

const DEFAULT_PORT: u16 = 4713;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Address {
    Unix(PathBuf),
    Tcp(String, u16),
}

pub enum Socket {
    Unix(UnixStream),
    Tcp(TcpStream),
}

impl Address {
    /// `None` if it is malformed, or starts with the `{id}` of another machine.
    pub fn parse(text: &str, machine_id: &str) -> Option<Self> {
        let text = match text.strip_prefix('{') {
            Some(rest) => rest.strip_prefix(machine_id)?.strip_prefix('}')?,
            None => text,
        };
        let host = match text.split_once(':') {
            _ if text.starts_with('/') => return Some(Self::Unix(text.into())),
            Some(("unix", path)) => return Some(Self::Unix(path.into())),
            Some(("tcp" | "tcp4" | "tcp6", host)) => host,
            _ => text,
        };
        let (host, port) = match host.rsplit_once(':') {
            Some((host, port)) if !port.ends_with(']') => (host, port.parse().ok()?),
            _ => (host, DEFAULT_PORT),
        };
        Some(Self::Tcp(host.trim_matches(['[', ']']).to_owned(), port))
    }

    pub fn connect(&self, timeout: Duration) -> io::Result<Socket> {
        match self {
            Self::Unix(path) => UnixStream::connect(path).map(Socket::Unix),
            Self::Tcp(host, port) => {
                let mut addresses = (host.as_str(), *port).to_socket_addrs()?;
                let stream = addresses.find_map(|to| TcpStream::connect_timeout(&to, timeout).ok());
                let stream = stream.ok_or(ErrorKind::ConnectionRefused)?;
                // Samples go in small writes, which must not wait to be batched.
                stream.set_nodelay(true)?;
                Ok(Socket::Tcp(stream))
            }
        }
    }
}

impl Socket {
    pub fn try_clone(&self) -> io::Result<Self> {
        match self {
            Self::Unix(stream) => stream.try_clone().map(Self::Unix),
            Self::Tcp(stream) => stream.try_clone().map(Self::Tcp),
        }
    }

    pub fn set_read_timeout(&self, timeout: Option<Duration>) -> io::Result<()> {
        match self {
            Self::Unix(stream) => stream.set_read_timeout(timeout),
            Self::Tcp(stream) => stream.set_read_timeout(timeout),
        }
    }

    pub fn shut_down(&self) -> io::Result<()> {
        match self {
            Self::Unix(stream) => stream.shutdown(Shutdown::Both),
            Self::Tcp(stream) => stream.shutdown(Shutdown::Both),
        }
    }
}

impl Read for Socket {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Unix(stream) => stream.read(buffer),
            Self::Tcp(stream) => stream.read(buffer),
        }
    }
}

impl Write for Socket {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Unix(stream) => stream.write(bytes),
            Self::Tcp(stream) => stream.write(bytes),
        }
    }

    /// Neither kind has a buffer.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
