//! Serves pages from memory, to this machine alone: the manuals while they are written, and the web
//! game while it is tried.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use axum::Router;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, HOST};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use tokio::net::TcpListener;
use tokio::sync::oneshot;

pub enum Reply {
    /// Its type follows the path's ending.
    Found(Vec<u8>),
    /// A page of HTML to show instead.
    NotFound(String),
}

/// It serves until it is dropped.
pub struct Server {
    address: SocketAddr,
    _stop_when_dropped: oneshot::Sender<()>,
}

impl Server {
    /// Port 0 takes any that is free. `reply` is given a path such as `en/index.html`.
    pub fn start(
        port: u16,
        reply: impl Fn(&str) -> Reply + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        let listener = runtime.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, port)))?;
        let address = listener.local_addr()?;

        let reply = Arc::new(reply);
        let handler =
            move |headers: HeaderMap, uri: Uri| async move { respond(&headers, &uri, &*reply) };
        runtime.spawn(axum::serve(listener, Router::new().fallback(handler)).into_future());

        let (stop, stopped) = oneshot::channel();
        std::thread::spawn(move || runtime.block_on(stopped));
        Ok(Self {
            address,
            _stop_when_dropped: stop,
        })
    }

    /// Such as `http://127.0.0.1:8000/`.
    pub fn url(&self) -> String {
        format!("http://{}/", self.address)
    }
}

fn respond(headers: &HeaderMap, uri: &Uri, reply: &dyn Fn(&str) -> Reply) -> Response {
    // Another site could point its own name at this address, and so read these pages.
    let host = headers
        .get(HOST)
        .map(|host| host.to_str().unwrap_or_default());
    let name = host.and_then(|host| host.split(':').next());
    if name.is_some_and(|name| !["localhost", "127.0.0.1"].contains(&name)) {
        return (StatusCode::FORBIDDEN, "Use 127.0.0.1 or localhost.").into_response();
    }

    let path = percent_encoding::percent_decode_str(uri.path().trim_start_matches('/'));
    let mut path = path.decode_utf8_lossy().into_owned();
    if path.is_empty() || path.ends_with('/') {
        path += "index.html";
    }
    let (status, kind, body) = match reply(&path) {
        Reply::Found(body) => (
            StatusCode::OK,
            mime_guess::from_path(&path).first_or_octet_stream(),
            body,
        ),
        Reply::NotFound(page) => (
            StatusCode::NOT_FOUND,
            mime_guess::mime::TEXT_HTML,
            page.into(),
        ),
    };
    let charset = if kind.type_() == mime_guess::mime::TEXT {
        "; charset=utf-8"
    } else {
        ""
    };
    let headers = [
        (CONTENT_TYPE, format!("{kind}{charset}")),
        (CACHE_CONTROL, "no-store".into()),
    ];
    (status, headers, body).into_response()
}
