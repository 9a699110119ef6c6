//! Every way out gives the terminal back as it was.

use std::os::unix::process::ExitStatusExt;
use std::{env, io, thread};

use rustix::process::Signal;

use super::pty::{PseudoTerminal, command, play_after};

/// The command cannot be made to panic, so its guard is compiled into this program too.
#[path = "../../../src/bin/warpline/play/terminal.rs"]
mod guard;

#[test]
fn quitting_restores_the_terminal() {
    for keys in ["nq", "nQ", "n\x03"] {
        let mut terminal = PseudoTerminal::play(&[], &[]);
        assert_eq!(terminal.changes(), [true; 4]);
        terminal.send(keys);
        assert!(terminal.expect_clean_exit().success());
        assert_eq!(terminal.screen().contents().trim(), "");
    }
}

#[test]
fn a_signal_restores_the_terminal_and_then_ends_the_process() {
    for signal in [Signal::TERM, Signal::HUP, Signal::INT, Signal::QUIT] {
        // SIGQUIT would leave a core file.
        let mut terminal = PseudoTerminal::run(play_after("ulimit -c 0"));
        terminal.expect_last_corner();
        terminal.signal(signal);
        assert_eq!(terminal.expect_clean_exit().signal(), Some(signal.as_raw()));
    }
}

/// This test runs itself in a pseudo-terminal, where it takes the guard and panics.
#[test]
fn a_panic_on_any_thread_restores_the_terminal_and_can_be_read() {
    const WHERE: &str = "WARPLINE_TEST_PANICS_ON";
    if let Ok(place) = env::var(WHERE) {
        let _guard = guard::TerminalGuard::enter().unwrap();
        io::Read::read_exact(&mut io::stdin(), &mut [0]).unwrap();
        let fail = || panic!("a planted fault");
        if place == "this thread" {
            fail();
        }
        thread::spawn(fail);
        loop {
            thread::park();
        }
    }
    let name = "play::leaving::a_panic_on_any_thread_restores_the_terminal_and_can_be_read";
    for place in ["this thread", "another thread"] {
        let this_test = command(env::current_exe().unwrap()).args([name, "--exact", "--nocapture"]);
        let mut terminal =
            PseudoTerminal::run(this_test.env(WHERE, place).env("RUST_BACKTRACE", "0"));
        terminal.wait_until("the guard", |screen| screen.hide_cursor());
        terminal.send("x");
        assert_eq!(terminal.expect_clean_exit().code(), Some(101));
        terminal.expect("a planted fault");
    }
}
