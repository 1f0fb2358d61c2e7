//! Accepts connections, within the limits, and hands them to hyper, which speaks HTTP.

use std::collections::HashMap;
use std::net::IpAddr;
use std::pin::pin;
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

/// An older connection accepts no new request. At twice this age it is closed, even if its response is still unread.
const MAX_CONNECTION_AGE: Duration = Duration::from_secs(300);
const BUSY_RESPONSE: &[u8] =
    b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\nretry-after: 2\r\n\r\n\
    The classroom has too many connections. Try again in a moment.\n";

/// The address that a request came from.
#[derive(Clone, Copy)]
pub struct ClientAddress(pub IpAddr);

pub async fn serve(listener: TcpListener, router: Router) -> ! {
    let total_limit = Arc::new(Semaphore::new(limits::MAX_CONNECTIONS));
    let mut address_limits = HashMap::new();
    loop {
        let Ok((mut stream, client)) = listener.accept().await else {
            // Most likely the process cannot open any more files. Trying again at once would only waste the processor.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        // Each permit shares its semaphore, so a count of 1 means that the address has no connection left.
        address_limits.retain(|_, limit| Arc::strong_count(limit) > 1);
        let address_limit = address_limits
            .entry(client.ip())
            .or_insert_with(|| Arc::new(Semaphore::new(limits::MAX_CONNECTIONS_PER_ADDRESS)));

        if let Ok(total_permit) = total_limit.clone().try_acquire_owned()
            && let Ok(address_permit) = address_limit.clone().try_acquire_owned()
        {
            let router =
                Router::new().fallback_service(router.clone()).layer(Extension(ClientAddress(client.ip())));
            tokio::spawn(async move {
                serve_connection(stream, router).await;
                drop(total_permit);
                drop(address_permit);
            });
        } else {
            stream.write_all(BUSY_RESPONSE).await.ok();
        }
    }
}

/// Errors are ignored, because a broken connection affects only its own client.
async fn serve_connection(stream: TcpStream, router: Router) {
    stream.set_nodelay(true).ok();
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new());
    http.header_read_timeout(limits::READ_TIMEOUT);
    http.max_buf_size(limits::MAX_HEADER_BYTES);
    let mut connection = pin!(http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(router)));
    if timeout(MAX_CONNECTION_AGE, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        timeout(MAX_CONNECTION_AGE, connection).await.ok();
    }
}
