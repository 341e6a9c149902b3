//! Asks the system for room before the solver needs it, since an allocation that fails aborts.

use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::sync::LazyLock;

use super::{Budgeted, OutOfBudget};

/// In bytes: for what is allocated between two checks, and for the rest of the program.
const SPARE: usize = 16 << 20;

/// Linux grants more than it has, and kills the process that uses it, so there asking is not enough.
static CEILING: LazyLock<Option<usize>> =
    LazyLock::new(|| cfg!(target_os = "linux").then(|| linux_ceiling(Path::new("/"))).flatten());

/// Whether `bytes` more can be had just now. They are never written to, so asking costs little.
pub fn ensure_room(bytes: usize) -> Budgeted<()> {
    let wanted = bytes.saturating_add(SPARE);
    let mut trial = Vec::<u8>::new();
    // The other half is for what the solver holds already.
    let fits = CEILING.is_none_or(|ceiling| wanted <= ceiling / 2)
        && trial.try_reserve_exact(wanted).is_ok();
    // The optimiser would remove an allocation that is not used.
    black_box(&trial);
    if fits { Ok(()) } else { Err(OutOfBudget::Memory) }
}

/// In bytes: the machine's memory, or the limit of a control group that this process is in, as in a
/// container, whichever is least.
fn linux_ceiling(root: &Path) -> Option<usize> {
    let read = |path: &Path| fs::read_to_string(root.join(path)).unwrap_or_default();
    let machine = read(Path::new("proc/meminfo")).lines().find_map(|line| {
        let kibibytes = line.strip_prefix("MemTotal:")?.strip_suffix("kB")?;
        kibibytes.trim().parse::<usize>().ok()?.checked_mul(1024)
    });
    let groups = read(Path::new("proc/self/cgroup"));
    let groups =
        groups.lines().filter_map(|line| match line.split_once(':')?.1.split_once(":/")? {
            ("", group) => Some(("sys/fs/cgroup", group, "memory.max")),
            ("memory", group) => Some(("sys/fs/cgroup/memory", group, "memory.limit_in_bytes")),
            _ => None,
        });
    let files = groups.flat_map(|(mount, group, file)| {
        Path::new(group).ancestors().map(move |group| Path::new(mount).join(group).join(file))
    });
    files.filter_map(|file| read(&file).trim().parse().ok()).chain(machine).min()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ceiling(files: &[(&str, &str)]) -> Option<usize> {
        let root = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = root.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        linux_ceiling(root.path())
    }

    #[test]
    fn room_that_no_system_has_is_refused() {
        assert_eq!(ensure_room(1000), Ok(()));
        assert_eq!(ensure_room(isize::MAX as usize - SPARE), Err(OutOfBudget::Memory));
    }

    #[test]
    fn the_ceiling_is_the_least_of_the_machine_and_the_control_groups() {
        let machine = ("proc/meminfo", "MemTotal:        8 kB\nMemFree:  1 kB\n");
        assert_eq!(ceiling(&[]), None);
        assert_eq!(ceiling(&[machine]), Some(8192));
        let version_2 = [
            ("proc/self/cgroup", "0::/outer/inner\n"),
            ("sys/fs/cgroup/outer/inner/memory.max", "max\n"),
            ("sys/fs/cgroup/outer/memory.max", "5000\n"),
            machine,
        ];
        assert_eq!(ceiling(&version_2), Some(5000));
        // A container sees its own group at the top, under whatever name the host has for it.
        let version_1 = [
            ("proc/self/cgroup", "5:cpu,cpuacct:/box\n4:memory:/box\n"),
            ("sys/fs/cgroup/memory/memory.limit_in_bytes", "3000\n"),
            machine,
        ];
        assert_eq!(ceiling(&version_1), Some(3000));
    }
}
