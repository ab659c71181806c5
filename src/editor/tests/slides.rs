//! Making, presenting and keeping a deck.

use super::logs::line;
use super::restarts::home_with;
use super::*;
use crate::Owner;
use crate::diagram::{Focus, Mark, Overlay};
use crate::export::ImageFormat;
use crate::formats::{ReadOptions, read_text};
use crate::lessons::CASES;
use crate::wording::typeface::Weight;
use std::fs;
use std::path::Path;

impl User {
    fn move_b_to(&mut self, x: f64) {
        self.run(EditCommand::Set(Field::Center(Owner::B, 0), x));
    }

    fn type_words(&mut self, title: &str, caption: &str) {
        for end in 1..=caption.len() {
            let (title, is_done) = (title.to_owned(), end == caption.len());
            let words = SlideWords { index: self.page().0, title, caption: caption[..end].to_owned(), is_done };
            self.editor.receive(Reply::TypedWords(words));
        }
    }

    /// Slides with these titles, and B at an x of 100, 200 and so on.
    fn add_slides(&mut self, titles: &str) {
        for (nth, title) in titles.split(' ').enumerate() {
            self.move_b_to(100.0 * (nth + 1) as f64);
            self.hold(Modifiers::COMMAND, Key::M, 0.0);
            self.type_words(title, "words");
        }
    }

    fn slides(&self) -> String {
        let describe = |scene: &Scene| {
            format!("{}{}", scene.name.as_deref().unwrap_or("?"), scene.b.kind().pose().unwrap().center.x)
        };
        Vec::from_iter(self.editor.workspace().document().scenes().map(describe)).join(" ")
    }

    fn write_to(&mut self, command: impl Into<Command>, path: &Path) {
        self.run(command);
        let Some(Effect::AskPath { purpose, .. }) = self.requests.pop() else { panic!("no path was asked for") };
        self.editor.receive(Reply::Path { purpose, path: path.to_owned(), overwrite: Overwrite::SystemAsked });
        self.settle();
    }
}

fn deck(titles: &str) -> User {
    let mut user = User::with(UPRIGHT);
    user.add_slides(titles);
    user
}

#[test]
fn slides_are_added_captioned_moved_and_deleted_a_step_at_a_time() {
    let mut user = deck("a b c");
    let mut trail = vec![user.slides()];
    for command in [SlideCommand::MoveUp, SlideCommand::MoveUp, SlideCommand::Delete, SlideCommand::MoveDown] {
        user.run(command);
        trail.push(user.slides());
    }
    user.type_words("z", "one step");
    assert_eq!(trail, ["a100 b200 c300", "a100 c300 b200", "c300 a100 b200", "a100 b200", "b200 a100"]);
    while let Some(state) = trail.pop() {
        user.run(EditCommand::Undo);
        assert_eq!((user.slides(), user.scene().caption()), (state, "words"));
    }
    assert!(!deck("a").editor.can(SlideCommand::Delete));
}

#[test]
fn a_picture_from_a_case_or_a_lesson_joins_the_last_deck() {
    let mut user = deck("a b");
    user.run(FileCommand::OpenCase(1));
    user.run(SlideCommand::Add);
    assert_eq!((user.page(), &user.scene().b, user.scene().expect.clone()), ((2, 3), &CASES[1].scene().b, None));
    user.run(CourseCommand::OpenLesson(3));
    let overlays = user.editor.overlays().clone();
    user.run(SlideCommand::Add);
    assert_eq!((user.page(), user.editor.tabs.open, user.editor.overlays()), ((3, 4), Tab::Explore, &overlays));
    user.run(SlideCommand::AddToNewDeck);
    assert_eq!(user.page(), (0, 1));
}

#[test]
fn each_slide_keeps_its_view_and_overlays_and_the_users_own_are_left_alone() {
    let mut user = deck("a b");
    let picture = |user: &User| {
        let workspace = user.editor.workspace();
        (
            workspace.viewport().camera.view(),
            user.editor.overlays().clone(),
            workspace.view.pinned,
            workspace.view.free_axis,
        )
    };
    let first = picture(&user);
    for command in [
        ViewCommand::Zoom(3.0),
        ViewCommand::Toggle(Overlay::Push),
        ViewCommand::Pin(Focus::Axis(2)),
        ViewCommand::TurnFreeAxis(20.0),
    ] {
        user.run(command);
    }
    let second = picture(&user);
    user.tap(Key::PageUp);
    assert_eq!(picture(&user), first);
    user.tap(Key::PageDown);
    user.run(PageCommand::GoTo(1));
    assert_eq!((picture(&user), &user.editor.settings.overlays), (second.clone(), &first.1));

    // On a smaller canvas it shows no less, and that is no change to it.
    user.editor.handle(Input::Resize(dvec2(900.0, 364.0)));
    assert!(picture(&user).0.scale == second.0.scale / 2.0 && !user.editor.can(SlideCommand::Update));
    user.editor.handle(Input::Resize(dvec2(900.0, 728.0)));
    user.run(EditCommand::Undo);
    assert_eq!((user.page(), picture(&user)), ((1, 2), first));
}

#[test]
fn a_clicker_reveals_and_then_advances_and_a_talk_leaves_the_deck_as_it_was() {
    let mut user = deck("a b c");
    user.tap(Key::PageUp);
    user.run(SlideCommand::SwitchHiding);
    user.tap(Key::Home);
    user.tap(Key::F5);
    let press = |key| {
        user.tap(key);
        (user.page().0, user.editor.tabs.is_concealing())
    };
    assert_eq!(
        [Key::ArrowRight, Key::PageDown, Key::ArrowLeft, Key::Space, Key::ArrowDown, Key::PageUp].map(press),
        [(1, true), (1, false), (1, true), (1, false), (2, false), (1, true)]
    );
    let made = user.editor.tabs.own().document().clone();
    let before = |user: &User| {
        let mut deck = made.clone();
        deck.go_to(user.page().0);
        deck
    };
    for leave in [Key::R, Key::Home, Key::F5] {
        user.drag(Target::Body(Owner::B), dvec2(30.0, 0.0));
        user.run(ViewCommand::Zoom(1.0));
        assert!(user.slides() != "a100 b200 c300" && *user.editor.tabs.own().document() == before(&user));
        user.tap(leave);
        assert!(user.slides() == "a100 b200 c300" && !user.editor.can(SlideCommand::Update));
    }
}

#[test]
fn a_hidden_answer_is_in_no_mark_and_no_key_brings_it_out() {
    for index in 0..CASES.len() {
        let mut user = User::new();
        user.run(FileCommand::OpenCase(index));
        user.editor.settings.overlays = Overlay::PUBLIC.iter().copied().collect();
        for command in [SlideCommand::Add.into(), SlideCommand::SwitchHiding.into(), Command::App(AppCommand::Present)]
        {
            user.run(command);
        }
        let (scene, palette) = (user.scene().clone(), user.editor.palette());
        for key in [Key::Num1, Key::V, Key::O, Key::S, Key::Z, Key::N, Key::Period, Key::P] {
            user.tap(key);
        }
        user.hold(Modifiers::COMMAND, Key::Num3, 0.0);
        assert!(user.editor.tabs.is_concealing() && *user.scene() == scene && user.notice().is_empty());
        let is_telling = |mark: &Mark| {
            let colors = [palette.hit, palette.touch].map(|color| format!("{:?}", &color.0[..3]).replace(']', ","));
            let words = ["separat", "gap", "overlap", "contact", "depth", "tunnel"];
            colors.iter().map(String::as_str).chain(words).any(|sign| format!("{mark:?}").contains(sign))
        };
        assert_eq!(user.editor.frame().marks.iter().find(|mark| is_telling(mark)), None, "case {index}");
        user.tap(Key::PageDown);
        assert!(user.editor.frame().marks.iter().any(is_telling), "case {index}");
    }
}

#[test]
fn a_slide_keeps_the_picture_that_its_words_were_typed_for() {
    let mut user = deck("a");
    user.move_b_to(500.0);
    user.type_words("apart", "now they are");
    user.run(SlideCommand::Add);
    user.move_b_to(600.0);
    user.run(SlideCommand::SwitchHiding);
    user.run(SlideCommand::Add);
    assert_eq!(user.slides(), "apart500 ?600 ?600");
}

#[test]
fn a_presented_slide_has_no_handles_until_a_shape_is_moved() {
    let mut user = deck("a b");
    user.tap(Key::F5);
    assert_eq!(user.editor.diagram().selected, None);
    user.move_b_to(500.0);
    assert_eq!(user.editor.diagram().selected, Some(Owner::B));
}

#[test]
fn a_restart_keeps_a_deck_whether_or_not_it_has_a_file() {
    let home = home_with(&[]);
    let restart = |mut user: User| {
        assert!(user.quit());
        let again = User::at_home(home.path(), None);
        assert!(again.editor.workspace().document().scenes().eq(user.editor.workspace().document().scenes()));
        assert_eq!((again.page(), again.editor.overlays()), (user.page(), user.editor.overlays()));
        again
    };
    let mut user = User::at_home(home.path(), None);
    user.add_slides("a b c");
    user.run(ViewCommand::Toggle(Overlay::Push));
    let mut user = restart(user);
    let path = home.path().join("talk.jsonl");
    user.write_to(FileCommand::Save, &path);
    let is_behind = |user: &User| user.is_edited();
    assert!(fs::read_to_string(&path).unwrap().lines().count() == 3 && !is_behind(&user));
    for command in
        [SlideCommand::MoveUp, SlideCommand::Add, SlideCommand::MoveUp, SlideCommand::Delete, SlideCommand::Delete]
    {
        user.run(command);
        user = restart(user);
        assert!(is_behind(&user));
    }
    assert_eq!(user.slides(), "a100 b200");
}

#[test]
fn all_slides_are_exported_at_once_and_replace_nothing_unasked() {
    let (mut user, folder) = (deck("a b"), home_with(&[("talk-02.svg", "mine")]));
    user.run(SlideCommand::SwitchHiding);
    user.write_to(SlideCommand::ExportAll(ImageFormat::Svg), &folder.path().join("talk"));
    assert!(
        user.question()[0].contains("talk-02.svg exists already") && folder.path().read_dir().unwrap().count() == 1
    );
    user.run(AppCommand::Choose(0));
    assert!(user.notice().starts_with("Saved 3 pictures"));
    for name in ["talk-01.svg", "talk-02.svg", "talk-02_answer.svg"] {
        assert!(fs::read_to_string(folder.path().join(name)).unwrap().contains(">words</text>"));
    }
}

#[test]
fn a_bad_slide_is_an_error_unless_the_scene_is_of_version_1() {
    let read = |fields: &str| read_text(&line(1.0).replacen('{', &format!("{{{fields}, "), 1), ReadOptions::default());
    let old = read(r#""version": 1, "slide": 3"#).unwrap().content.into_first_pair().unwrap();
    assert_eq!((old.slide, old.unknown), (None, vec![("slide_v1".into(), "3".into())]));
    for (slide, cause) in
        [("3", "slide"), (r#"{"overlays": ["axis"]}"#, "axes, intervals"), (r#"{"hide_answer": 1}"#, "true or false")]
    {
        let error = read(&format!(r#""slide": {slide}"#)).unwrap_err();
        assert!(Language::En.say(&error.message()).contains(cause), "{slide}");
    }
}

#[test]
fn the_example_deck_is_the_same_in_both_languages_and_has_every_glyph() {
    let [english, chinese] = [Language::En, Language::Zh].map(|language| {
        let mut user = User::new();
        user.editor.settings.language = Some(language);
        user.run(SlideCommand::OpenExample);
        let document = user.editor.workspace().document();
        assert_eq!((document.count(), document.as_deck().is_some()), (7, true));
        let without_words = |mut scene: Scene| {
            let words = scene.name.take().unwrap() + &std::mem::take(&mut scene.slide_mut().caption);
            assert_eq!(
                words.chars().filter(|&character| Weight::Bold.glyph(character).is_none()).collect::<String>(),
                ""
            );
            scene
        };
        Vec::from_iter(document.scenes().cloned().map(without_words))
    });
    assert_eq!(english, chinese);
    // The captions say so.
    let meets: Vec<_> = english.iter().map(|scene| scene.a.relation(&scene.b).meets()).collect();
    assert_eq!(meets, [false, false, false, false, true, true, false]);
}

#[test]
fn reset_in_compare_keeps_the_words_and_a_save_in_a_talk_keeps_the_shapes() {
    let mut user = deck("ab");
    let slide = user.scene().clone();
    user.run(AppCommand::Show(Tab::Compare));
    user.run(EditCommand::Reset);
    assert_eq!(*user.scene(), slide);
    user.run(AppCommand::Show(Tab::Explore));
    user.run(AppCommand::Present);
    user.move_b_to(777.0);
    user.run(FileCommand::SaveAs);
    let Some(Effect::AskPath { purpose: Purpose::Write(payload), .. }) = user.requests.pop() else { panic!("no save") };
    assert!(matches!(*payload, Payload::Document(work) if work.document.scene().b == slide.b));
}

#[test]
fn a_deck_stays_one_when_its_only_marked_slide_is_deleted() {
    let mut user = User::with(&[line(1.0), line(2.0), line(3.0)].concat());
    user.run(SlideCommand::UseFile);
    user.run(SlideCommand::Delete);
    assert!(user.page().1 == 2 && user.editor.workspace().document().as_deck().is_some());
}

#[test]
fn a_reload_keeps_a_slides_view_and_overlays_and_nothing_that_was_done_while_presenting() {
    let mut user = User::in_memory(&Memory::default(), None);
    user.add_slides("a b");
    user.run(ViewCommand::Zoom(2.0));
    user.run(ViewCommand::Toggle(Overlay::Push));
    let view = user.editor.workspace().viewport().camera.view();
    user.tap(Key::F5);
    user.move_b_to(777.0);
    let again = user.reloaded();
    assert_eq!((again.slides(), again.editor.workspace().viewport().camera.view()), ("a100 b200".into(), view));
    assert!(again.editor.overlays().has(Overlay::Push));
}

#[test]
fn an_edited_deck_comes_back_whole_whatever_has_become_of_its_file() {
    for new_text in [None, Some("not a deck")] {
        let memory = Memory::default();
        let mut user = User::in_memory(&memory, None);
        user.add_slides("a b c");
        user.write_to(FileCommand::Save, "talk.jsonl".as_ref());
        user.run(SlideCommand::MoveUp);
        user.wait(1.1);
        let text = new_text.map(str::to_owned).or(memory.text("talk.jsonl")).unwrap();
        memory.put("talk.jsonl", &text);
        let mut again = user.reloaded();
        assert_eq!(again.slides(), "a100 c300 b200");
        again.run(FileCommand::Save);
        assert_eq!(memory.text("talk.jsonl"), Some(text));
    }
}

#[test]
fn a_slide_made_from_a_lesson_keeps_its_drawing() {
    let labels = |user: &mut User| {
        let text = |mark: Mark| if let Mark::Text { text, .. } = mark { Some(text) } else { None };
        user.wait(1.0);
        std::collections::BTreeSet::from_iter(user.editor.frame().marks.into_iter().filter_map(text))
    };
    let mut user = User::in_memory(&Memory::default(), None);
    let index = crate::lessons::lessons().iter().position(|lesson| lesson.key == "which-axes").unwrap();
    user.run(CourseCommand::OpenLesson(index));
    assert!(labels(&mut user).contains("e"));
    user.run(SlideCommand::Add);
    assert_eq!(user.notice(), "Added as slide 1.");
    assert!(labels(&mut user.reloaded()).is_superset(&["e", "n"].map(str::to_owned).into()));
}

#[test]
fn a_slide_says_what_it_could_not_keep() {
    let mut user = User::with(UPRIGHT);
    user.run(ViewCommand::Step(StepControl::Start(&crate::methods::SAT)));
    user.run(SlideCommand::Add);
    assert!(user.notice().contains("does not keep a step-through"), "{}", user.notice());
}

#[test]
fn a_slide_that_cannot_be_read_is_named() {
    let user = User::with(&(line(1.0).replacen('{', r#"{"slide": {}, "#, 1) + "{\"a\": broken\n" + &line(2.0)));
    let Some(Dialog::Problem { causes, .. }) = &user.editor.feedback.dialog else { panic!("nothing was said") };
    assert!(user.page().1 == 2 && Language::En.say(&causes[0]).starts_with("Line 2"));
}

#[test]
fn a_presentation_is_turned_by_tap_click_and_swipe_and_a_drag_still_drags() {
    let mut user = deck("a b c");
    user.run(LogCommand::First);
    user.tap(Key::F5);
    let gesture = |(fingers, x, by): (Fingers, f64, f64)| {
        user.editor.handle(Input::Fingers(fingers));
        user.drag_from(dvec2(x, 5.0), dvec2(by, 0.0));
        user.page().0
    };
    let gestures = [
        (Fingers::None, 800.0, 0.0),
        (Fingers::One, 500.0, -90.0),
        (Fingers::One, 500.0, 90.0),
        (Fingers::None, 500.0, -90.0),
        (Fingers::One, 20.0, 3.0),
    ];
    assert_eq!(gestures.map(gesture), [1, 2, 1, 1, 0]);
    user.drag(Target::Body(Owner::B), dvec2(-90.0, 0.0));
    assert_eq!((user.page().0, user.b().center.x), (0, 10.0));
}
