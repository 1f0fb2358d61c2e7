//! Takes connections, within limits, and hands them to hyper.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use crate::limits;

/// After this a connection takes no new request, and after twice this it is cut, even if its answer is still unread.
const OLD_AGE: Duration = Duration::from_secs(300);
const BUSY: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\nretry-after: 2\r\n\r\n\
    The classroom has too many connections. Try again in a moment.\n";

#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

pub async fn serve(listener: TcpListener, routes: Router) -> ! {
    let (all, mut of_addresses) = (Arc::new(Semaphore::new(limits::CONNECTIONS)), HashMap::new());
    loop {
        let Ok((mut stream, peer)) = listener.accept().await else {
            // Most likely there are no files left to open, and trying again at once would spin.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        of_addresses.retain(|_, places| Arc::strong_count(places) > 1);
        let own = of_addresses
            .entry(peer.ip())
            .or_insert(Arc::new(Semaphore::new(limits::CONNECTIONS_OF_AN_ADDRESS)));
        match [all.clone(), own.clone()].map(Semaphore::try_acquire_owned) {
            places @ [Ok(_), Ok(_)] => {
                let routes = Router::new().fallback_service(routes.clone()).layer(Extension(Peer(peer.ip())));
                tokio::spawn(async move {
                    converse(stream, routes).await;
                    drop(places);
                });
            }
            _ => drop(stream.write_all(BUSY).await),
        }
    }
}

/// However it ends, that is the client's affair.
async fn converse(stream: TcpStream, routes: Router) {
    stream.set_nodelay(true).ok();
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(limits::SENDING_TIME)
        .max_buf_size(limits::HEADER_BYTES);
    let mut connection =
        std::pin::pin!(http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes)));
    if timeout(OLD_AGE, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        timeout(OLD_AGE, connection).await.ok();
    }
}
