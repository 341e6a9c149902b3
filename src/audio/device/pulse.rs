//! A back end that speaks PulseAudio's protocol, as PipeWire does too, with no C library.

use std::io::{BufReader, ErrorKind};
use std::net::Shutdown;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{env, fs, io};

use kira::backend::{Backend, Renderer};
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command, CommandReply, Prop, Props, ProtocolError};

const SAMPLE_RATE: u32 = 48_000;
const CHANNELS: u8 = 2;
const FRAME_BYTES: usize = CHANNELS as usize * size_of::<f32>();
const BYTES_PER_MILLISECOND: u32 = SAMPLE_RATE / 1000 * FRAME_BYTES as u32;
/// From the mixer to the loudspeaker, the server's own buffer included.
const LATENCY_BYTES: u32 = 40 * BYTES_PER_MILLISECOND;
const REQUEST_BYTES: u32 = 10 * BYTES_PER_MILLISECOND;
/// The most that is rendered before some is sent.
const BATCH_FRAMES: usize = 512;
const REPLY_TIMEOUT: Duration = Duration::from_secs(2);

pub struct Device {
    socket: UnixStream,
    feeder: Option<JoinHandle<Result<(), ProtocolError>>>,
}

pub fn is_lost(device: &mut Device) -> bool {
    device.feeder.as_ref().is_none_or(JoinHandle::is_finished)
}

impl Backend for Device {
    type Settings = ();
    type Error = ProtocolError;

    fn setup((): (), _: usize) -> Result<(Self, u32), ProtocolError> {
        let socket =
            UnixStream::connect(socket_path().ok_or(io::Error::from(ErrorKind::NotFound))?)?;
        Ok((Self { socket, feeder: None }, SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ProtocolError> {
        self.socket.set_read_timeout(Some(REPLY_TIMEOUT))?;
        let server = Server::greet(self.socket.try_clone()?)?;
        self.feeder = Some(server.play(renderer)?);
        Ok(())
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // This ends the feeder's next read. It fails only if the server has gone already.
        let _ = self.socket.shutdown(Shutdown::Both);
    }
}

/// A server that is named is the only one tried.
fn socket_path() -> Option<PathBuf> {
    match env::var("PULSE_SERVER") {
        Ok(name) if !name.is_empty() => Some(name.trim_start_matches("unix:").into()),
        _ => pulseaudio::socket_path_from_env(),
    }
}

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn greet(socket: UnixStream) -> Result<Self, ProtocolError> {
        let mut server = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
        let reply: protocol::AuthReply = server.ask(&Command::Auth(protocol::AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            // A server knows its own user without a cookie, but insists on the length.
            cookie: cookie.unwrap_or_else(|| vec![0; 256]),
        }))?;
        server.version = server.version.min(reply.version);
        let mut props = Props::new();
        props.set(Prop::ApplicationName, c"Piao");
        server.ask::<protocol::SetClientNameReply>(&Command::SetClientName(props))?;
        Ok(server)
    }

    /// Opens a stream, and starts the thread that feeds it.
    fn play(
        mut self,
        renderer: Renderer,
    ) -> Result<JoinHandle<Result<(), ProtocolError>>, ProtocolError> {
        let stream = self.ask(&Command::CreatePlaybackStream(stream_parameters()))?;
        // A suspended output asks for nothing for as long as it likes.
        self.socket.get_ref().set_read_timeout(None)?;
        let feed = move || self.feed(&stream, renderer);
        Ok(thread::Builder::new().name("pulse".into()).spawn(feed)?)
    }

    fn ask<R: CommandReply>(&mut self, command: &Command) -> Result<R, ProtocolError> {
        // One question is open at a time, so they need no numbers.
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    /// The server is the clock: sound is rendered as it asks, until the stream or the socket ends.
    fn feed(
        mut self,
        stream: &protocol::CreatePlaybackStreamReply,
        mut renderer: Renderer,
    ) -> Result<(), ProtocolError> {
        let (mut samples, mut bytes) = (Vec::new(), Vec::new());
        let mut owed = stream.requested_bytes as usize;
        loop {
            while owed >= FRAME_BYTES {
                samples.resize((owed / FRAME_BYTES).min(BATCH_FRAMES) * usize::from(CHANNELS), 0.0);
                renderer.on_start_processing();
                renderer.process(&mut samples, CHANNELS.into());
                bytes.clear();
                bytes.extend(samples.iter().flat_map(|sample| sample.to_le_bytes()));
                protocol::write_memblock(self.socket.get_mut(), stream.channel, &bytes, 0)?;
                owed -= bytes.len();
            }
            match protocol::read_command_message(&mut self.socket, self.version)?.1 {
                Command::Request(request) => owed += request.length as usize,
                Command::PlaybackStreamKilled(_) => return Ok(()),
                _ => {}
            }
        }
    }
}

fn stream_parameters() -> protocol::PlaybackStreamParams {
    let mut props = Props::new();
    props.set(Prop::MediaName, c"Piao");
    props.set(Prop::MediaRole, c"game");
    protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec {
            format: protocol::SampleFormat::Float32Le,
            channels: CHANNELS,
            sample_rate: SAMPLE_RATE,
        },
        channel_map: protocol::ChannelMap::stereo(),
        buffer_attr: BufferAttr {
            target_length: LATENCY_BYTES,
            minimum_request_length: REQUEST_BYTES,
            ..Default::default()
        },
        flags: StreamFlags { adjust_latency: true, ..Default::default() },
        props,
        ..Default::default()
    }
}
