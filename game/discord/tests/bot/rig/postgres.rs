//! One PostgreSQL server for all the tests, on loopback. It ends when they do.

use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};

const NOBODY: u32 = 65534;
/// The `read` ends when this process does, however it ends.
const SCRIPT: &str = r#"
    for folder in /usr/local/opt/postgresql*/bin /opt/homebrew/opt/postgresql*/bin /usr/lib/postgresql/*/bin
    do PATH="$folder:$PATH"; done
    initdb --pgdata=data --username=tests --auth=trust --encoding=UTF8 --no-locale --no-sync || exit
    postgres -D data -h 127.0.0.1 -p "$1" -k '' -c fsync=off -c max_connections=300 &
    read _; kill -QUIT $!; wait; rm -r "$PWD"
"#;

static SERVER: LazyLock<(u16, Child)> = LazyLock::new(|| {
    let port = TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .port();
    let folder = tempfile::tempdir_in("/tmp").unwrap().keep();
    let mut server = Command::new("sh");
    // It refuses to run as root.
    if folder.metadata().unwrap().uid() == 0 {
        chown(&folder, Some(NOBODY), Some(NOBODY)).unwrap();
        server.uid(NOBODY).gid(NOBODY);
    }
    server
        .args(["-c", SCRIPT, "sh", &port.to_string()])
        // On macOS it refuses to start without a locale.
        .env("LC_ALL", "C")
        .current_dir(folder);
    server
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    (port, server.spawn().unwrap())
});

/// Gives the URL of a new, empty database.
pub(super) async fn database() -> String {
    static COUNT: AtomicU32 = AtomicU32::new(0);
    let server = format!("postgres://tests:a-secret-password@127.0.0.1:{}", SERVER.0);
    let name = format!("test_{}", COUNT.fetch_add(1, Ordering::Relaxed));
    for _ in 0..600 {
        if let Ok(mut connection) = AnyConnection::connect(&format!("{server}/postgres")).await {
            connection
                .execute(AssertSqlSafe(format!("CREATE DATABASE {name}")))
                .await
                .unwrap();
            return format!("{server}/{name}");
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    panic!("PostgreSQL does not start: `cargo xtask test` installs it, or Homebrew on macOS");
}
