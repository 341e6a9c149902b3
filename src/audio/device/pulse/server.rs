//! Messages to and from a PulseAudio server.

use std::io::{self, BufReader, Read};

use pulseaudio::protocol::{self, Command, CommandReply, Prop, Props, ProtocolError};

use super::socket::Socket;

pub struct Server {
    socket: BufReader<Socket>,
    version: u16,
}

impl Server {
    pub fn connect(socket: Socket, cookie: &[u8]) -> Result<Self, ProtocolError> {
        let mut server = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };
        let reply: protocol::AuthReply = server.request(&Command::Auth(protocol::AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            cookie: cookie.to_vec(),
        }))?;
        server.version = server.version.min(reply.version);
        let mut props = Props::new();
        props.set(Prop::ApplicationName, c"Piao");
        server.request::<protocol::SetClientNameReply>(&Command::SetClientName(props))?;
        Ok(server)
    }

    pub fn send(&mut self, command: &Command) -> Result<(), ProtocolError> {
        // Only one reply is ever awaited, so commands need no numbers.
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)
    }

    pub fn request<R: CommandReply>(&mut self, command: &Command) -> Result<R, ProtocolError> {
        self.send(command)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    /// Waits for the next message. The body of a reply is skipped.
    pub fn receive(&mut self) -> Result<Command, ProtocolError> {
        let length = protocol::read_descriptor(&mut self.socket)?.length;
        let mut message = self.socket.by_ref().take(length.into());
        let (_, command) = Command::read_tag_prefixed(&mut message, self.version)?;
        io::copy(&mut message, &mut io::sink())?;
        Ok(command)
    }

    pub fn send_samples(&mut self, channel: u32, bytes: &[u8]) -> Result<(), ProtocolError> {
        protocol::write_memblock(self.socket.get_mut(), channel, bytes, 0)
    }
}
