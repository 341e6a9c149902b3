//! The game's real output, recorded from a PulseAudio server of the test's own.

use std::fs::{self, File};
use std::net::TcpListener;
use std::process::{Command, Stdio};

use super::STEP;
use super::common::Scratch;
use super::desktop::{Desktop, Process, wait_for};

/// In samples, of both channels.
const HALF_A_SECOND: usize = 48_000;
const SILENCE: f32 = 1e-4;
const AUDIBLE: f32 = 0.01;

struct SoundCapture<'a> {
    scratch: &'a Scratch,
    _programs: [Process; 2],
}

impl<'a> SoundCapture<'a> {
    /// The server listens at `sound` in the scratch folder, and loads these modules too.
    fn start(desktop: &Desktop, scratch: &'a Scratch, modules: &[String]) -> Self {
        let socket = scratch.path("sound");
        let tool = |name: &str, arguments: &str| {
            let mut tool = Command::new(name);
            tool.args(arguments.split(' ')).stderr(Stdio::null());
            tool.env("HOME", scratch.path("")).env("XDG_RUNTIME_DIR", scratch.path(""));
            tool.env("PULSE_SERVER", format!("unix:{}", socket.display()));
            tool
        };
        let mut server =
            tool("pulseaudio", "-n --exit-idle-time=-1 --use-pid-file=no --disable-shm=yes");
        server.args([
            "-L",
            "module-null-sink sink_name=tape rate=48000 format=float32le norewinds=1",
            "-L",
        ]);
        server.arg(format!(
            "module-native-protocol-unix socket={} auth-anonymous=1",
            socket.display()
        ));
        server.args(modules.iter().flat_map(|module| ["-L", module]));
        let server = desktop.spawn(&mut server);
        wait_for("the sound server", || {
            tool("pactl", "info").output().ok().filter(|ran| ran.status.success())
        });
        let mut recorder =
            tool("parec", "-d tape.monitor --format=float32le --rate=48000 --latency-msec=20");
        recorder.stdout(File::create(scratch.path("tape")).expect("a scratch file"));
        Self { scratch, _programs: [desktop.spawn(&mut recorder), server] }
    }

    fn samples(&self) -> Vec<f32> {
        let bytes = fs::read(self.scratch.path("tape")).expect("the recording");
        bytes.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect()
    }

    fn peak(&self, from: usize) -> f32 {
        self.samples()[from..].iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    /// Waits for half a second whose peak passes.
    fn wait_to_hear(&self, what: &str, test: impl Fn(f32) -> bool) {
        let start = self.samples().len();
        wait_for(what, || {
            let from =
                self.samples().len().checked_sub(HALF_A_SECOND).filter(|&from| from >= start)?;
            test(self.peak(from)).then_some(())
        });
    }
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn effects_sound_when_something_happens_and_music_all_the_time_and_nothing_clips() {
    let settings = r#"{"version": 1, "music": 0, "effects": 100}"#;
    let (desktop, scratch) =
        (Desktop::new(), Scratch::with(&[("step", STEP), ("home/settings.json", settings)]));
    let capture = SoundCapture::start(&desktop, &scratch, &[]);
    let _game = desktop.open(scratch.command(&["step"]));
    capture.wait_to_hear("silence", |peak| peak < SILENCE);
    let before = capture.samples().len();
    desktop.send("key space");
    wait_for("the jump", || (capture.peak(before) > AUDIBLE).then_some(()));
    capture.wait_to_hear("silence again", |peak| peak < SILENCE);

    // The pause menu, the options, and the music turned up.
    desktop.send("key --delay 150 Escape Up Up Up Up Return Down");
    desktop.send("key --delay 60 --repeat 10 Right");
    desktop.send("key --delay 150 Escape Escape sleep 3");
    capture.wait_to_hear("the music", |peak| peak > AUDIBLE);
    desktop.send("key --delay 40 --repeat 20 space r");
    assert!(capture.peak(0) < 1.0);
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn the_server_is_found_wherever_pulseaudio_s_own_programs_would_find_it() {
    let cookie = "c".repeat(256);
    let files = [("step", STEP), ("secret", &cookie), ("runtime/pid", ""), ("user/.keep", "")];
    let (desktop, scratch) = (Desktop::new(), Scratch::with(&files));
    let path = |name| scratch.path(name).display().to_string();
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let (socket, secret) = (path("runtime/native"), path("secret"));
    let modules = [
        format!("module-native-protocol-unix socket={socket} auth-anonymous=1"),
        format!("module-native-protocol-tcp listen=127.0.0.1 port={port} auth-cookie={secret}"),
    ];
    let capture = SoundCapture::start(&desktop, &scratch, &modules);
    let settings = format!("default-server = tcp:127.0.0.1:{port}\ncookie-file = {secret}\n");
    fs::write(scratch.path("client.conf"), settings).unwrap();

    let id = ["/etc/machine-id", "/var/lib/dbus/machine-id", "/proc/sys/kernel/hostname"]
        .into_iter()
        .find_map(|file| fs::read_to_string(file).ok().filter(|id| !id.trim().is_empty()));
    // Nothing is at the first address, and the second refuses a client with no cookie.
    let list = format!("{} 127.0.0.1:{port} {{{}}}unix:{socket}", path("gone"), id.unwrap().trim());
    let ways: [&[(&str, &str)]; 4] = [
        &[("PULSE_RUNTIME_PATH", &path("runtime"))],
        &[("PULSE_SERVER", &list)],
        &[("PULSE_CLIENTCONFIG", &path("client.conf"))],
        &[("PULSE_SERVER", &socket), ("PULSE_SINK", "unplugged")],
    ];
    for variables in ways {
        capture.wait_to_hear("silence", |peak| peak < SILENCE);
        let mut command = scratch.command(&["step"]);
        command.env_remove("PULSE_SERVER").env("PULSE_CLIENTCONFIG", path("gone"));
        command.env("HOME", path("user")).envs(variables.iter().copied());
        let _game = desktop.open(command);
        capture.wait_to_hear(&format!("music with {variables:?}"), |peak| peak > AUDIBLE);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_sound_device_the_game_says_nothing() {
    let (desktop, scratch) = (Desktop::new(), Scratch::with(&[("step", STEP)]));
    let mut command = scratch.command(&["step"]);
    let said = File::create(scratch.path("said")).unwrap();
    command.stdout(said.try_clone().unwrap()).stderr(said);
    let game = desktop.open(command);
    desktop.send("key space sleep 0.5 key alt+F4");
    assert_eq!(game.status(), Some(0));
    assert_eq!(fs::read_to_string(scratch.path("said")).unwrap(), "");
}
