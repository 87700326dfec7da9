use std::backtrace::Backtrace;
use std::io::{self, IsTerminal};

use plumbing::say;

/// With addresses, which are all that a stripped program has.
pub(super) fn stack() -> String {
    format!("{:#}", Backtrace::force_capture())
}

pub(super) fn report(title: &str, text: &str, _log: &str) -> bool {
    say!("error: {text}");
    tell(title, text)
}

/// For somebody who has no terminal in front of them. Says whether they are sure to know.
pub(crate) fn tell(title: &str, text: &str) -> bool {
    io::stderr().is_terminal() || message_box(title, text)
}

#[cfg(windows)]
fn message_box(title: &str, text: &str) -> bool {
    // On this thread, it would hand the game's own window its messages.
    std::thread::scope(|scope| {
        let shown = scope.spawn(|| platform::windows::message_box(title, text));
        shown.join().unwrap_or(false)
    })
}

/// It outlives the game, whose window would be in its way.
#[cfg(not(windows))]
fn message_box(title: &str, text: &str) -> bool {
    use std::process::{Command, Stdio};
    const ALERT: &str =
        "on run given\ndisplay alert (item 1 of given) message (item 2 of given)\nend";
    let has_x11 = std::env::var_os("DISPLAY").is_some();
    let zenity = ["--error", "--no-markup", "--title", title, "--text", text];
    let programs: [(bool, &str, &[&str]); 3] = [
        (
            cfg!(target_os = "macos"),
            "osascript",
            &["-e", ALERT, title, text],
        ),
        (has_x11, "zenity", &zenity),
        (has_x11, "kdialog", &["--title", title, "--error", text]),
    ];
    programs.iter().any(|&(applies, program, arguments)| {
        let mut command = Command::new(program);
        let command = command
            .args(arguments)
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        applies
            && command.spawn().is_ok_and(|mut shown| {
                // One that cannot open its window ends at once.
                std::thread::sleep(std::time::Duration::from_millis(500));
                shown
                    .try_wait()
                    .is_ok_and(|end| end.is_none_or(|it| it.success()))
            })
    })
}

/// Another thread is reporting.
pub(super) fn wait_for_the_end() {
    loop {
        std::thread::park();
    }
}

pub(super) fn end() {
    std::process::exit(1);
}
