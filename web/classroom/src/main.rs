//! `cargo classroom` serves the page to a class, and saves and compiles the students' work. It never runs that work.

mod class;
mod compiler;
mod connections;
mod course;
mod destination;
mod digest;
mod error;
mod flags;
mod guess_limiter;
mod language;
mod lesson;
mod limits;
mod routes;
mod sign_in_link;

use std::net::Ipv4Addr;
use std::process::ExitCode;

use if_addrs::IfAddr;
use tokio::net::TcpListener;
use toolchain::Result;

use class::secrets::ClassCode;
use class::{Class, RuleChanges};
use compiler::Compiler;
use flags::Flags;
use routes::AppState;
use sign_in_link::SignInLink;

#[tokio::main]
async fn main() -> ExitCode {
    match run_server(Flags::parse()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

async fn run_server(flags: Flags) -> Result<()> {
    // The folder and the port are checked first, so that the teacher need not wait for the build to see a mistake.
    let class = Class::open(&flags.folder, flags.repair)?;
    let listener = listen(flags.port, flags.share).await?;
    if flags.code.is_some() || flags.languages.is_some() {
        let changes = RuleChanges { code: flags.code, languages: flags.languages, ..RuleChanges::default() };
        class.change_rules(changes).map_err(|_| "The new code or languages could not be saved.")?;
    }
    rlimit::increase_nofile_limit(2 * limits::MAX_CONNECTIONS as u64)?;

    let page = site::classroom_page()?;
    let compiler = Compiler::new().await?;

    let port = listener.local_addr()?.port();
    let hosts = if flags.share { network_addresses()? } else { vec![Ipv4Addr::LOCALHOST] };
    let student_urls: Vec<String> = hosts.iter().map(|host| format!("http://{host}:{port}/")).collect();
    let sign_in_link = SignInLink::new(port);
    print_instructions(&student_urls, &class.roster().code, &sign_in_link, flags.share);
    let state = AppState::new(class, compiler, sign_in_link, &page.folder, student_urls)?;
    println!(
        "The work is kept in {}. Ctrl+C stops the server.",
        std::path::absolute(flags.folder)?.display()
    );

    // When the program returns, every running compile is dropped, which ends its processes.
    tokio::select! {
        never = connections::serve(listener, routes::router(state)) => never,
        stopped = wait_for_stop_signal() => Ok(stopped?),
    }
}

async fn listen(port: u16, is_shared: bool) -> Result<TcpListener> {
    let host = if is_shared { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    match TcpListener::bind((host, port)).await {
        Ok(listener) => Ok(listener),
        Err(error) => {
            Err(format!("Cannot listen on port {port}: {error}. Choose another with --port.").into())
        }
    }
}

fn print_instructions(student_urls: &[String], code: &ClassCode, sign_in_link: &SignInLink, is_shared: bool) {
    println!("Students open:  {}", student_urls.join("\n           or:  "));
    println!("Class code:     {code}");
    println!("Teacher opens:  {}", sign_in_link.url());
    println!("\nThe teacher's address works once. When you have used it, a new one is printed here.");
    println!("Keep this terminal off the projector: the board has a screen for that.");
    if !is_shared {
        println!("Only this computer can connect. For a class, add --share.");
    }
    if code.is_short() {
        println!("A code this short is easy to guess. Close joining when everyone is in.");
    }
}

/// Returns this computer's addresses. Private ones come first, because a school's own network uses those.
fn network_addresses() -> Result<Vec<Ipv4Addr>> {
    let mut addresses = Vec::new();
    for interface in if_addrs::get_if_addrs()? {
        if let IfAddr::V4(address) = &interface.addr
            && interface.is_oper_up()
            && !address.is_loopback()
        {
            addresses.push(address.ip);
        }
    }
    if addresses.is_empty() {
        return Err("This computer is on no network: connect it, or leave out --share.".into());
    }
    addresses.sort_by_key(|address| (address.is_link_local(), !address.is_private()));
    Ok(addresses)
}

#[cfg(unix)]
async fn wait_for_stop_signal() -> std::io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut terminate = signal(SignalKind::terminate())?;
    tokio::select! {
        interrupted = tokio::signal::ctrl_c() => interrupted,
        _ = terminate.recv() => Ok(()),
    }
}

#[cfg(not(unix))]
async fn wait_for_stop_signal() -> std::io::Result<()> {
    tokio::signal::ctrl_c().await
}
