//! Tests that a renamed student keeps everything.

use super::*;

#[test]
fn a_renamed_student_keeps_their_work_their_score_and_their_card() {
    let folder = tempdir().unwrap();
    let class = open(&folder);
    let ada = join(&class, "xX Shadow Xx");
    add_work_in_both_languages(&class, &ada);
    voting::score_one(&class, &ada);
    // The second of these changes only the letter case.
    for name in ["ada", " Ada ", "Ada"] {
        class.rename_student(&ada, name).unwrap();
    }
    assert_eq!(paths_in_zip(&class), ADAS_SOURCES);
    assert_eq!(class.folder.list("08").len(), 2);
    drop(class);

    let class = open(&folder);
    assert_has_work_in_both_languages(&class, &ada);
    assert_eq!(board(&class)["students"][0]["score"]["right"], 1);
    let roster = class.roster();
    for name in ["Ada", "xX Shadow Xx"] {
        let request = json!({ "code": roster.code, "name": name, "word": roster.students[0].password });
        let applicant = roster.check_join_request(&serde_json::from_value(request).unwrap());
        assert!(matches!(applicant, Ok(Applicant::Returning { id }) if id == ada), "{name}");
        let request = json!({ "code": roster.code, "name": name });
        let applicant = roster.check_join_request(&serde_json::from_value(request).unwrap());
        assert!(applicant.is_err_and(|error| error.message.contains("type your password")), "{name}");
    }
}

#[test]
fn a_name_that_is_taken_or_empty_is_refused() {
    let folder = tempdir().unwrap();
    let class = open(&folder);
    let ada = join(&class, "Ada");
    join(&class, "Bill");
    add_work_in_both_languages(&class, &ada);
    for name in ["BiII", " "] {
        assert!(class.rename_student(&ada, name).is_err(), "{name}");
    }
    assert_eq!(paths_in_zip(&class), ADAS_SOURCES);
}

#[test]
fn no_save_is_lost_while_the_student_is_renamed() {
    let folder = tempdir().unwrap();
    let class = open(&folder);
    let ada = join(&class, "Ada");
    let work = class.student_work(&ada).unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            for name in ["Bo", "Cy", "Di", "Eve"] {
                class.rename_student(&ada, name).unwrap();
            }
        });
        for number in 0..20 {
            work.save(RUST, &number.to_string(), None).unwrap();
            assert_eq!(work.latest_source(RUST).unwrap(), Some(number.to_string()));
        }
    });
    assert_eq!(class.folder.list("08"), ["Eve.rs"]);
}
