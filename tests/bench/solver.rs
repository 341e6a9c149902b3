//! Times `piao solve` on seeded random levels, as whole processes. Run it with `cargo bench`.

mod random_level;

use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use self::random_level::random_level;

/// Width, height and how many, each by day and by night.
const BATCHES: [(usize, usize, u64); 2] = [(40, 23, 100), (200, 45, 20)];

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("solver");
    std::fs::create_dir_all(&folder)?;
    println!(
        "| Size | Light | Levels | Beatable | Unbeatable | Undecided in 10 s | Median win | Median proof |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    for ((width, height, count), light) in
        BATCHES.into_iter().flat_map(|batch| [(batch, "day"), (batch, "night")])
    {
        // By exit status: beatable, unbeatable, (wrong usage,) undecided.
        let mut seconds: [Vec<f64>; 4] = Default::default();
        for seed in 0..count {
            let path = folder.join(format!("{width}x{height}-{light}-{seed}.piao"));
            std::fs::write(&path, random_level(seed, width, height, light))?;
            let started = Instant::now();
            let output = Command::new(env!("CARGO_BIN_EXE_piao"))
                .args(["solve", "--time", "10", "--no-traps"])
                .arg(&path)
                .output()?;
            let elapsed = started.elapsed().as_secs_f64();
            match output.status.code() {
                Some(status @ (0 | 1 | 3)) if !output.stdout.is_empty() => {
                    seconds[status as usize].push(elapsed)
                }
                _ => {
                    return Err(format!(
                        "{}: {}",
                        path.display(),
                        String::from_utf8_lossy(&output.stderr)
                    )
                    .into());
                }
            }
        }
        let [wins, proofs, _, undecided] = seconds;
        let counts = [&wins, &proofs, &undecided].map(|runs| runs.len().to_string()).join(" | ");
        println!(
            "| {width}×{height} | {light} | {count} | {counts} | {} | {} |",
            median(wins),
            median(proofs)
        );
    }
    Ok(())
}

fn median(mut seconds: Vec<f64>) -> String {
    seconds.sort_by(f64::total_cmp);
    seconds.get(seconds.len() / 2).map_or("–".to_owned(), |median| format!("{median:.3} s"))
}
