//! Prints the state hash of each replay named. It needs no engine, and so builds quickly for any
//! processor.

use std::fs::File;
use std::process::ExitCode;

use plumbing::{answer, say};
use replay::{Refusal, Replay};

fn main() -> ExitCode {
    for path in std::env::args_os().skip(1) {
        match File::open(&path)
            .map_err(|error| Refusal::Unreadable(error.to_string()))
            .and_then(Replay::read)
        {
            Ok(replay) => answer!("{:016x}", replay.outcome().state_hash),
            Err(refusal) => {
                say!("error: {}: {refusal}", path.display());
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}
