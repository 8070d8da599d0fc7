/// A build allocates on every core. This takes a fifth off its time with glibc, and far more with musl, whose own
/// allocator has one lock for all threads.
#[cfg(all(feature = "fast", target_os = "linux"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    pilseung::run(std::env::args_os())
}
