//! The last good site, and the errors to lay over it.

use crate::failure::{Doing, Failure};
use crate::site::{Sink, escaped};
use crate::words::{Lang, phrase};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use std::collections::HashMap;
use std::io::Read;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};
use unicode_normalization::UnicodeNormalization;

const OVERLAY_STYLE: &str = "position:fixed;inset:auto 0 0;z-index:9999;max-height:70vh;overflow:auto;margin:0;padding:1rem;\
    background:#2b1112;color:#ffe9e6;font:14px/1.5 ui-monospace,monospace;white-space:pre-wrap;border-top:4px solid #ff6b5e";

#[derive(Default)]
pub struct Memory(Mutex<HashMap<String, Vec<u8>>>);

pub struct Preview {
    lang: Lang,
    site: Memory,
    errors: Mutex<Option<String>>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Sink for Memory {
    fn write(&self, path: &str, bytes: &[u8]) -> Result<(), Failure> {
        locked(&self.0).insert(path.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn append(&self, path: &str, bytes: &[u8]) -> Result<(), Failure> {
        locked(&self.0).entry(path.to_owned()).or_default().extend_from_slice(bytes);
        Ok(())
    }

    fn copy(&self, path: &str, from: &mut dyn Read) -> Result<(), Failure> {
        let mut bytes = Vec::new();
        from.read_to_end(&mut bytes).reading(Path::new(path))?;
        self.write(path, &bytes)
    }
}

impl Preview {
    pub fn new(lang: Lang) -> Self {
        Self { lang, site: Memory::default(), errors: Mutex::default() }
    }

    pub fn show(&self, built: Result<Memory, String>) {
        *locked(&self.errors) = built.map(|site| *locked(&self.site.0) = std::mem::take(&mut locked(&site.0))).err();
    }

    pub fn respond(&self, request: &str) -> Response {
        let decoded: String = percent_encoding::percent_decode_str(request).decode_utf8_lossy().nfc().collect();
        let path = decoded.strip_prefix('/').unwrap_or(&decoded);
        let path = if path.is_empty() || path.ends_with('/') { format!("{path}index.html") } else { path.to_owned() };
        let errors = locked(&self.errors).clone();
        let files = locked(&self.site.0);
        let (status, kind, mut body) = match files.get(&path) {
            Some(bytes) => (StatusCode::OK, mime_guess::from_path(&path).first_or_octet_stream(), bytes.clone()),
            None if files.contains_key(&format!("{path}/index.html")) => {
                return Redirect::temporary(&format!("{request}/")).into_response();
            }
            None => {
                let page = format!("<!doctype html><title>404</title><p>{}</p>", self.lang.say(&phrase!(PageNotFound)));
                (StatusCode::NOT_FOUND, mime_guess::mime::TEXT_HTML, page.into_bytes())
            }
        };
        if let Some(errors) = errors.filter(|_| kind == mime_guess::mime::TEXT_HTML) {
            let (heading, errors) = (self.lang.say(&phrase!(ServeFailed)), escaped(&errors));
            body.extend(format!("<pre id=\"serve:errors\" role=\"alert\" style=\"{OVERLAY_STYLE}\"><b>{heading}</b>\n\n{errors}</pre>").bytes());
        }
        let kind = if kind.type_() == "text" { format!("{kind}; charset=utf-8") } else { kind.to_string() };
        (status, [(header::CONTENT_TYPE, kind.as_str()), (header::CACHE_CONTROL, "no-store")], body).into_response()
    }
}
