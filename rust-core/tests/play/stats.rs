//! What a step of a drag changes: the stats on the app's page, and one sentence of the summary.

use warpline::app::{Arcade, Content, Now, Request};
use warpline::game::{Game, Level, Puzzle};

use crate::finger::plan;

const NOW: Now = Now { uptime_ms: 0, unix_ms: 1_798_200_000_000, utc_offset_minutes: 0 };

#[test]
fn a_page_with_fresh_stats_is_the_page_that_a_refresh_gives() {
    let open = |pack: &str, number| Request::Open { pack: pack.into(), number };
    let trial = Request::Trial { puzzle: Puzzle::Warps, minutes: 1 };
    let (mut patched, mut rebuilt) = (0, 0);
    for request in [open("tutorial", 4), open("golf", 3), open("guardians", 1), trial] {
        let folder = tempfile::tempdir().unwrap();
        let mut arcade = Arcade::open(folder.path(), NOW);
        assert_eq!(arcade.fresh_stats(), None, "no page has been shown");
        arcade.send(request, NOW);
        if let Some(work) = arcade.take_work() {
            arcade.deliver(work.run());
            assert_eq!(arcade.fresh_stats(), None, "the level is another");
        }
        let mut page = arcade.send(Request::Refresh, NOW);
        // The first stroke is made twice, which brings a tip.
        let samples = arcade.play(|game| {
            let strokes = plan(game);
            game.samples_for(&[&strokes[..1], &strokes].concat(), 0)
        });
        for sample in samples {
            arcade.play(|game| game.frame(&[sample], 0)).unwrap();
            let (fresh, whole) = (arcade.fresh_stats(), arcade.send(Request::Refresh, NOW));
            match (fresh, &mut page.content) {
                (Some(fresh), Content::Play { stats, .. }) => {
                    patched += u32::from(std::mem::replace(stats, fresh) != *stats);
                    assert_eq!(page, whole);
                }
                _ => (page, rebuilt) = (whole, rebuilt + 1),
            }
        }
        arcade.set_locale("de");
        assert_eq!(arcade.fresh_stats(), None, "the language is another");
        arcade.send(Request::Back, NOW);
        assert_eq!(arcade.fresh_stats(), None, "the screen is another");
    }
    assert!(patched > 2 * rebuilt && rebuilt > 10, "{patched} and {rebuilt}");
}

#[test]
fn each_frames_status_is_the_whole_status_in_the_present_language() {
    let mut game = Game::new(Level::built_in("torus", 1).unwrap());
    let locales = ["en", "en", "en", "ja", "ru"].into_iter().cycle();
    let mut statuses = 0;
    for (sample, locale) in game.samples_for(&plan(&game), 0).into_iter().zip(locales) {
        game.set_locale(locale);
        if let Some(status) = game.frame(&[sample], 0).unwrap().status {
            assert_eq!(status, game.status());
            statuses += 1;
        }
    }
    assert!(statuses > 10);
}
