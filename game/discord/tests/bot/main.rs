//! Runs the real program against a strict stand-in for Discord, on loopback.
//!
//! Every request that the stand-in gets is logged as a JSON line in `discord-requests.jsonl`, in
//! Cargo's `target/tmp`.

/// Makes two tests of each function: one on SQLite, and one on PostgreSQL.
/// An attribute before a name is for the one on SQLite.
macro_rules! on_both_databases {
    ($($(#[$attribute:meta])* $test:ident),* $(,)?) => {
        on_both_databases!(@ sqlite Sqlite $($(#[$attribute])* $test)*);
        on_both_databases!(@ postgres Postgres $(
            #[cfg_attr(windows, ignore = "a Unix shell starts and stops the server")]
            $test
        )*);
    };
    (@ $module:ident $engine:ident $($(#[$attribute:meta])* $test:ident)*) => {
        mod $module {$(
            #[tokio::test]
            $(#[$attribute])*
            async fn $test() {
                let mut rig = crate::rig::Rig::new(crate::rig::Engine::$engine).await;
                super::$test(&mut rig).await;
                rig.discord.assert_no_faults();
            }
        )*}
    };
}

mod daily;
mod deals;
mod editors;
mod hosting;
mod limits;
mod packs;
mod playing;
mod races;
mod rig;
mod roles;
mod staff;
mod stand_in;
mod transports;
