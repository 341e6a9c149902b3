//! Finding a server. These connect to nothing: `tests/window/sound.rs` plays through a real one.

use std::ffi::OsString;
use std::fs;

use tempfile::TempDir;

use super::config::ClientConfig;
use super::socket::Address;

/// A file system of its own, with the user's folder in `home`.
struct Machine(TempDir);

impl Machine {
    fn with(files: &[(&str, &str)]) -> Self {
        let root = tempfile::tempdir().unwrap();
        for (name, text) in [("etc/machine-id", "abc\n")].iter().chain(files) {
            let path = root.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        Self(root)
    }

    /// `~` in a variable is the user's folder.
    fn config(&self, variables: &[(&str, &str)]) -> ClientConfig {
        let home = self.0.path().join("home").display().to_string();
        let environment = |name: &str| {
            let (_, value) = variables.iter().chain(&[("HOME", "~")]).find(|it| it.0 == name)?;
            Some(OsString::from(value.replace('~', &home)))
        };
        ClientConfig::find(environment, self.0.path())
    }

    fn servers(&self, variables: &[(&str, &str)]) -> Vec<String> {
        let root = self.0.path().display().to_string();
        let text = |address| match address {
            Address::Unix(path) => path.display().to_string().replace(&root, ""),
            Address::Tcp(host, port) => format!("{host} {port}"),
        };
        self.config(variables).servers.into_iter().map(text).collect()
    }
}

#[test]
fn the_user_s_server_is_in_the_runtime_folder_and_comes_before_the_system_s() {
    let (machine, xdg) = (Machine::with(&[]), ("XDG_RUNTIME_DIR", "/run"));
    let cases: [(&[_], _); 4] = [
        (&[("PULSE_RUNTIME_PATH", "/chosen"), xdg], "/chosen/native"),
        (&[("PULSE_RUNTIME_PATH", ""), ("PULSE_SERVER", ""), xdg], "/run/pulse/native"),
        (&[], "/home/.config/pulse/abc-runtime/native"),
        (&[("XDG_CONFIG_HOME", "/mine")], "/mine/pulse/abc-runtime/native"),
    ];
    for (variables, own) in cases {
        assert_eq!(machine.servers(variables), [own, "/var/run/pulse/native"]);
    }
}

#[test]
fn a_list_of_servers_is_all_that_is_tried_less_those_of_other_machines() {
    let list = "{abc}unix:/a  {abcd}unix:/no {ab}/no {abc /b:c\ttcp:one tcp4:two:1 three:x tcp6:[::1] \
                {abc}[::1]:2";
    assert_eq!(
        Machine::with(&[]).servers(&[("PULSE_SERVER", list), ("XDG_RUNTIME_DIR", "/run")]),
        ["/a", "/b:c", "one 4713", "two 1", "::1 4713", "::1 2"]
    );
}

#[test]
fn a_machine_with_no_id_goes_by_its_name() {
    let machine = Machine::with(&[("etc/machine-id", ""), ("proc/sys/kernel/hostname", "box\n")]);
    assert_eq!(machine.servers(&[("PULSE_SERVER", "{box}/a {abc}/b")]), ["/a"]);
}

#[test]
fn client_conf_is_the_user_s_or_else_the_system_s_and_gives_way_to_variables() {
    let system = ("etc/pulse/client.conf", "default-server = /system\ndefault-sink=hall");
    let own =
        ("home/.config/pulse/client.conf", "; default-server = /no\n default-server=/own # !");
    let machine = Machine::with(&[system]);
    assert_eq!(machine.servers(&[]), ["/system"]);
    assert_eq!(machine.config(&[]).sink.as_deref(), Some(c"hall"));
    assert_eq!(machine.config(&[("PULSE_SINK", "yard")]).sink.as_deref(), Some(c"yard"));

    let machine =
        Machine::with(&[system, own, ("home/other/client.conf", "default-server=/other")]);
    assert_eq!(machine.servers(&[]), ["/own"]);
    assert_eq!(machine.servers(&[("PULSE_CONFIG_PATH", "~/other")]), ["/other"]);
    assert_eq!(machine.servers(&[("PULSE_CLIENTCONFIG", "~/other/client.conf")]), ["/other"]);
    assert_eq!(machine.servers(&[("PULSE_SERVER", "/chosen")]), ["/chosen"]);
}

#[test]
fn client_conf_takes_in_other_files_even_in_a_circle() {
    let machine = Machine::with(&[
        ("etc/pulse/client.conf", "default-server = /no"),
        ("etc/pulse/client.conf.d/1.conf", "default-server = /no"),
        ("etc/pulse/client.conf.d/2.conf", ".include ../last"),
        ("etc/pulse/client.conf.d/3.conf.old", "default-server = /no"),
        ("etc/pulse/last", ".include last\n.include last\ndefault-server = /last"),
    ]);
    assert_eq!(machine.servers(&[]), ["/last"]);
}

#[test]
fn the_first_whole_cookie_is_used() {
    let [a, b, c, d] = ["a", "b", "c", "d"].map(|letter| letter.repeat(256) + "\n");
    let files = [
        ("home/.config/pulse/client.conf", "cookie-file = named"),
        ("home/chosen", &a),
        ("home/.config/pulse/named", &b),
        ("home/.config/pulse/cookie", &c),
        ("home/.pulse-cookie", &d),
    ];
    for (spoilt, byte) in [b'a', b'b', b'c', b'd', 0].into_iter().enumerate() {
        let mut files = files;
        for (_, text) in &mut files[1..=spoilt] {
            *text = "short";
        }
        let cookie = Machine::with(&files).config(&[("PULSE_COOKIE", "~/chosen")]).cookie;
        assert_eq!(cookie, [byte; 256]);
    }
}
