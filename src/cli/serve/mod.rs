//! `pilseung serve`: builds into memory, so that it touches no file and can serve no other.

mod preview;
mod watch;

use super::arguments::{RootOperand, examples, help};
use super::{Console, Outcome};
use crate::diagnostic;
use crate::failure::{Doing, Failure};
use crate::words::phrase;
use axum::{Router, http::Uri, routing::get};
use preview::{Memory, Preview};
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::path::Path;
use std::sync::Arc;
use tower_livereload::LiveReloadLayer;

#[derive(clap::Args)]
#[command(about = help(phrase!(HelpServe)), after_help = examples(&["serve", "serve my-course --port 8080"]))]
pub struct Arguments {
    #[command(flatten)]
    course: RootOperand,
    #[arg(long, default_value = "3000", help = help(phrase!(HelpPort)))]
    port: u16,
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1", help = help(phrase!(HelpHost)))]
    host: IpAddr,
}

pub(super) fn run(arguments: &Arguments, console: Console) -> Outcome {
    let root = &arguments.course.root;
    let root = root.canonicalize().reading(root)?;
    let address = SocketAddr::new(arguments.host, arguments.port);
    let refused = |error: std::io::Error| {
        Failure(phrase!(ServeCannotListen, address = address.to_string(), cause = error.to_string()))
    };
    let listener = TcpListener::bind(address)
        .and_then(|listener| listener.set_nonblocking(true).map(|()| listener))
        .map_err(refused)?;
    let url = format!("http://{}/", listener.local_addr().map_err(refused)?);
    let mut changes = watch::Changes::of(&root)?;
    let (preview, reload) = (Arc::new(Preview::new(console.lang)), LiveReloadLayer::new());
    let reloader = reload.reloader();
    rebuild(&root, &preview, console)?;

    let shown = preview.clone();
    let app = Router::new().fallback(get(move |uri: Uri| async move { shown.respond(uri.path()) })).layer(reload);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(refused)?;
    std::thread::spawn(move || {
        runtime.block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, app).await })
    });
    console.say(&phrase!(Serving, url))?;
    while changes.wait() {
        rebuild(&root, &preview, console)?;
        reloader.reload();
    }
    Ok(())
}

/// A build that fails leaves the last good site up, under its errors.
fn rebuild(root: &Path, preview: &Preview, console: Console) -> Outcome {
    let site = Memory::default();
    match console.verify(root, &site, false) {
        Ok(report) => {
            let errors = report.diagnostics.iter().filter(|found| found.is_error);
            let text: String = errors.map(|error| diagnostic::human(error, console.lang) + "\n\n").collect();
            preview.show(if text.is_empty() { Ok(site) } else { Err(anstream::adapter::strip_str(&text).to_string()) });
            console.report(&report)
        }
        // A file may vanish in mid-build; the change that took it away starts another.
        Err(failure) => {
            preview.show(Err(console.lang.say(&failure.0)));
            console.failure(&failure);
            Ok(())
        }
    }
}
