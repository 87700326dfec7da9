//! Printing that cannot panic, as the standard macros do once the reader of a pipe has gone.

/// Like `eprintln!`. A message that nobody can read is dropped.
#[macro_export]
macro_rules! say {
    ($($line:tt)*) => {{
        use std::io::Write as _;
        let _ = writeln!(std::io::stderr(), $($line)*);
    }};
}

/// Like `println!`, for a line that matters only to whoever is still reading.
#[macro_export]
macro_rules! answer {
    ($($line:tt)*) => {{
        use std::io::Write as _;
        let _ = writeln!(std::io::stdout(), $($line)*);
    }};
}
