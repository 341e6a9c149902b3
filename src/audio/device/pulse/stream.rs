//! Feeds a playback stream. Samples are rendered when the server requests them.

use std::ffi::CString;
use std::time::Duration;

use kira::backend::Renderer;
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command, Prop, Props, ProtocolError, PulseError};

use super::server::Server;

pub const SAMPLE_RATE: u32 = 48_000;
const CHANNELS: u8 = 2;
const FRAME_BYTES: usize = CHANNELS as usize * size_of::<f32>();
/// The most that is rendered before some is sent.
const BATCH_FRAMES: usize = 512;

/// From the mixer to the loudspeaker, the server's own buffer included.
const FIRST_LATENCY: Duration = Duration::from_millis(40);
const MOST_LATENCY: Duration = Duration::from_millis(80);
const REQUEST: Duration = Duration::from_millis(10);

pub struct Stream {
    server: Server,
    channel: u32,
    latency: Duration,
    /// Bytes that the server has asked for and not yet been sent.
    requested: usize,
}

impl Stream {
    /// Plays on the default output if the server has no `sink` of that name.
    pub fn open(mut server: Server, sink: Option<CString>) -> Result<Self, ProtocolError> {
        let mut props = Props::new();
        props.set(Prop::MediaName, c"Piao");
        props.set(Prop::MediaRole, c"game");
        let create = |sink_name| {
            Command::CreatePlaybackStream(protocol::PlaybackStreamParams {
                sink_name,
                sample_spec: protocol::SampleSpec {
                    format: protocol::SampleFormat::Float32Le,
                    channels: CHANNELS,
                    sample_rate: SAMPLE_RATE,
                },
                channel_map: protocol::ChannelMap::stereo(),
                buffer_attr: buffer(FIRST_LATENCY),
                flags: StreamFlags { adjust_latency: true, ..Default::default() },
                props: props.clone(),
                ..Default::default()
            })
        };
        let protocol::CreatePlaybackStreamReply { channel, requested_bytes, .. } =
            match server.request(&create(sink)) {
                Err(ProtocolError::ServerError(PulseError::NoEntity)) => {
                    server.request(&create(None))?
                }
                reply => reply?,
            };
        Ok(Self { server, channel, latency: FIRST_LATENCY, requested: requested_bytes as usize })
    }

    /// Runs until the stream or the socket ends.
    pub fn feed(mut self, mut renderer: Renderer) -> Result<(), ProtocolError> {
        let (mut samples, mut bytes) = (Vec::new(), Vec::new());
        loop {
            while self.requested >= FRAME_BYTES {
                let frames = (self.requested / FRAME_BYTES).min(BATCH_FRAMES);
                samples.resize(frames * usize::from(CHANNELS), 0.0);
                renderer.on_start_processing();
                renderer.process(&mut samples, CHANNELS.into());
                bytes.clear();
                bytes.extend(samples.iter().flat_map(|sample| sample.to_le_bytes()));
                self.server.send_samples(self.channel, &bytes)?;
                self.requested -= bytes.len();
            }
            match self.server.receive()? {
                Command::Request(request) => self.requested += request.length as usize,
                Command::Underflow(_) if self.latency < MOST_LATENCY => self.lengthen_buffer()?,
                Command::PlaybackStreamKilled(_) => return Ok(()),
                _ => {}
            }
        }
    }

    /// On a machine too busy to keep up, sound that is a little late is better than gaps.
    fn lengthen_buffer(&mut self) -> Result<(), ProtocolError> {
        self.latency += 2 * REQUEST;
        let params = protocol::SetPlaybackStreamBufferAttrParams {
            index: self.channel,
            buffer_attr: buffer(self.latency),
            adjust_latency: true,
            early_requests: false,
        };
        self.server.send(&Command::SetPlaybackStreamBufferAttr(params))
    }
}

fn buffer(latency: Duration) -> BufferAttr {
    let bytes = |time: Duration| time.as_millis() as u32 * SAMPLE_RATE / 1000 * FRAME_BYTES as u32;
    BufferAttr {
        target_length: bytes(latency),
        minimum_request_length: bytes(REQUEST),
        ..Default::default()
    }
}
