//! A virtual screen with a window manager, real key events, and screenshots.

use std::io::{BufRead, BufReader};
use std::ops::Range;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::xproto::Window;
use x11rb::rust_connection::RustConnection;

/// Far longer than anything takes. No test depends on how fast the machine is.
const PATIENCE: Duration = Duration::from_secs(60);

/// Ends its process when dropped, so that a failed test leaves nothing running.
pub struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

impl Process {
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().expect("a shell").success());
    }

    /// `None` if a signal ended it.
    pub fn status(mut self) -> Option<i32> {
        wait_for("the game to close", || self.0.try_wait().expect("a child process")).code()
    }
}

pub fn wait_for<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = probe() {
            return found;
        }
        assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(50));
    }
}

pub struct Desktop {
    display: String,
    _programs: Vec<Process>,
}

#[derive(PartialEq, Eq)]
pub struct Screenshot {
    pub width: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Screenshot {
    pub fn count(&self, colour: [u8; 3]) -> usize {
        self.count_in_rows(colour, 0..self.pixels.len() / self.width)
    }

    pub fn count_in_rows(&self, colour: [u8; 3], rows: Range<usize>) -> usize {
        let rows = self.pixels.chunks(self.width).take(rows.end).skip(rows.start);
        rows.flatten().filter(|&&pixel| pixel == colour).count()
    }
}

impl Desktop {
    pub fn new() -> Self {
        Self::with_arguments(&[])
    }

    pub fn without_opengl() -> Self {
        Self::with_arguments(&["-extension", "GLX"])
    }

    fn with_arguments(arguments: &[&str]) -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", "1600x900x24"])
            .args(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut xvfb = Process(xvfb.spawn().expect("Xvfb is installed: see .ci/run"));
        let mut number = String::new();
        BufReader::new(xvfb.0.stdout.take().expect("a pipe"))
            .read_line(&mut number)
            .expect("a display number");
        let mut desktop = Self { display: format!(":{}", number.trim()), _programs: Vec::new() };
        let manager =
            desktop.spawn(Command::new("openbox").stdout(Stdio::null()).stderr(Stdio::null()));
        desktop._programs = vec![manager, xvfb];
        wait_for("the window manager", || desktop.run("xdotool", "get_desktop"));
        desktop
    }

    pub fn spawn(&self, command: &mut Command) -> Process {
        Process(
            command
                .env("DISPLAY", &self.display)
                .spawn()
                .expect("the program is installed: see .ci/run"),
        )
    }

    /// Starts the game, and waits until it has the keyboard and has drawn something.
    pub fn open(&self, mut game: Command) -> Process {
        let process = self.spawn(&mut game);
        wait_for("the game's window", || {
            self.run("xdotool", "getactivewindow getwindowname").filter(|name| name == b"Piao\n")
        });
        self.wait_to_see("a picture", |shot| shot.pixels.chunk_by(|a, b| a == b).count() > 1000);
        process
    }

    /// Runs `xdotool`, whose key events reach the window as a real keyboard's do.
    pub fn send(&self, script: &str) {
        self.tool("xdotool", script);
    }

    pub fn tool(&self, program: &str, arguments: &str) {
        self.run(program, arguments).unwrap_or_else(|| panic!("{program} {arguments} failed"));
    }

    /// As another program on the desktop, with the root window.
    pub fn connect(&self) -> (RustConnection, Window) {
        let (connection, screen) = RustConnection::connect(Some(&self.display)).expect("a display");
        let root = connection.setup().roots[screen].root;
        (connection, root)
    }

    /// Takes pictures of the game's window until one passes.
    pub fn wait_to_see(&self, what: &str, test: impl Fn(&Screenshot) -> bool) -> Screenshot {
        wait_for(what, || self.screenshot().filter(&test))
    }

    fn screenshot(&self) -> Option<Screenshot> {
        let window =
            String::from_utf8(self.run("xdotool", "search --onlyvisible --name ^Piao$")?).ok()?;
        let file = self.run("import", &format!("-silent -window {window} -quality 10 png24:-"))?;
        let mut reader = png::Decoder::new(file.as_slice()).read_info().ok()?;
        let mut bytes = vec![0; reader.output_buffer_size()];
        let width = reader.next_frame(&mut bytes).ok()?.width as usize;
        Some(Screenshot { width, pixels: bytes.as_chunks().0.to_vec() })
    }

    fn run(&self, program: &str, arguments: &str) -> Option<Vec<u8>> {
        let output = Command::new(program)
            .args(arguments.split_whitespace())
            .env("DISPLAY", &self.display)
            .output();
        let output = output.unwrap_or_else(|error| panic!("{program}: {error}; see .ci/run"));
        output.status.success().then_some(output.stdout)
    }
}
