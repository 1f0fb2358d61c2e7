//! `cargo classroom`: serves the page to a class, keeps its work, and compiles it. It runs none of it.

mod class;
mod compiler;
mod connections;
mod guessing;
mod lesson;
mod limits;
mod refusal;
mod routes;
mod tickets;

use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use tokio::net::TcpListener;
use toolchain::{Result, in_project};

use class::{Class, Code, Rules};
use compiler::Compiler;
use routes::Room;
use tickets::Tickets;

/// The browsers keep their tokens by the address, so it is the same each day.
const USUAL_PORT: &str = "8042";

fn main() -> ExitCode {
    let run = |flags| tokio::runtime::Runtime::new()?.block_on(teach(flags));
    run(flags()).inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn flags() -> ArgMatches {
    let valued = |name, value, help| Arg::new(name).long(name).value_name(value).help(help);
    Command::new("classroom")
        .bin_name("cargo classroom")
        .about("Serve the lab to a class's browsers, and compile their programs")
        .args_override_self(true)
        .args([
            valued("port", "N", "The port; 0 takes any that is free")
                .value_parser(value_parser!(u16))
                .default_value(USUAL_PORT),
            valued(
                "folder",
                "DIR",
                "Where the class's names and work are kept [default: classroom, in the project]",
            )
            .value_parser(value_parser!(PathBuf)),
            valued("code", "WORD", "The class code [default: the folder's last, or a random one]")
                .value_parser(|typed: &str| Code::chosen(typed).map_err(|refusal| refusal.sentence)),
            Arg::new("share")
                .long("share")
                .action(ArgAction::SetTrue)
                .help("Listen on the network, and not only on this computer"),
            Arg::new("repair")
                .long("repair")
                .action(ArgAction::SetTrue)
                .help("Make a damaged or missing class.json again, and keep all the work"),
        ])
        .get_matches()
}

async fn teach(flags: ArgMatches) -> Result<()> {
    let (port, is_shared) =
        (*flags.get_one::<u16>("port").expect("it has a default"), flags.get_flag("share"));
    let folder = flags.get_one::<PathBuf>("folder").cloned().unwrap_or_else(|| in_project("classroom"));
    // Whatever can be refused is refused before the long build.
    let class = Class::open(&folder, flags.get_flag("repair"))?;
    let host = if is_shared { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let listener = TcpListener::bind((host, port))
        .await
        .map_err(|error| format!("Cannot listen on port {port}: {error}. Choose another with --port."))?;
    if let code @ Some(_) = flags.get_one::<Code>("code").cloned() {
        class.set_rules(Rules { code, ..Rules::default() }).or(Err("The new code could not be saved."))?;
    }
    rlimit::increase_nofile_limit(2 * limits::CONNECTIONS as u64)?;

    let page = site::classroom_page()?;
    let compiler = Compiler::new().await?;
    let port = listener.local_addr()?.port();
    let hosts = if is_shared { on_the_network()? } else { vec![Ipv4Addr::LOCALHOST] };
    let addresses = Vec::from_iter(hosts.iter().map(|host| format!("http://{host}:{port}/")));
    let roster = class.roster();
    let tickets = Tickets::new(port);
    println!("Students open:  {}", addresses.join("\n           or:  "));
    println!("Class code:     {}", roster.code);
    println!("Teacher opens:  {}", tickets.address());
    println!("\nThe teacher's address works once. When you have used it, a new one is printed here.");
    println!("Keep this terminal off the projector: the board has a screen for that.");
    if !is_shared {
        println!("Only this computer can connect. For a class, add --share.");
    }
    if roster.code.is_short() {
        println!("A code this short is easy to guess. Close joining when everyone is in.");
    }
    let room = Room::new(class, compiler, tickets, &page.folder, addresses)?;
    println!("The work is kept in {}. Ctrl+C stops the server.", std::path::absolute(folder)?.display());
    // Returning drops every compile, which ends its processes.
    tokio::select! {
        never = connections::serve(listener, room.routes()) => never,
        stopped = asked_to_stop() => Ok(stopped?),
    }
}

/// This computer's addresses, with those of a school's own network first.
fn on_the_network() -> Result<Vec<Ipv4Addr>> {
    let of = |interface: if_addrs::Interface| match &interface.addr {
        if_addrs::IfAddr::V4(address) if interface.is_oper_up() && !address.is_loopback() => Some(address.ip),
        _ => None,
    };
    let mut found = Vec::from_iter(if_addrs::get_if_addrs()?.into_iter().filter_map(of));
    found.sort_by_key(|address| (address.is_link_local(), !address.is_private()));
    if found.is_empty() {
        return Err("This computer is on no network: connect it, or leave out --share.".into());
    }
    Ok(found)
}

#[cfg(unix)]
async fn asked_to_stop() -> std::io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    tokio::select! {
        interrupted = tokio::signal::ctrl_c() => interrupted,
        _ = terminate.recv() => Ok(()),
    }
}

#[cfg(not(unix))]
use tokio::signal::ctrl_c as asked_to_stop;
