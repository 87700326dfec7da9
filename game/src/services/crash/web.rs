pub(super) use platform::web::stack;

/// The page has words of its own, and offers the log.
pub(super) fn report(_title: &str, _text: &str, log: &str) -> bool {
    platform::web::crashed(log);
    true
}

/// There is no other thread.
pub(super) fn wait_for_the_end() {}

/// The page covers what is left.
pub(super) fn end() {}
