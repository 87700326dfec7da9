use diorama::{Models, Set};
use glam::Vec3;
use ranch::{Level, LevelNumber};

#[test]
fn every_step_of_every_repair_looks_different() {
    for number in LevelNumber::ALL {
        let level = Level::built_in(number);
        let set = Set::build(
            &level,
            &Models::built_in(&number.get().to_string()).unwrap(),
        )
        .unwrap();
        for (looks, repair) in set.repairs.iter().zip(&level.layout.repairs) {
            assert!(
                looks
                    .windows(2)
                    .all(|pair| !pair[0].faces.is_empty() && pair[0].faces != pair[1].faces),
                "{}",
                repair.id
            );
        }
        assert!(set.furniture.iter().all(|mesh| mesh.radius() > 0.0));
    }
}

/// Positive where the triangles face outward.
fn volume(vertices: &[diorama::Vertex]) -> f32 {
    vertices
        .chunks(3)
        .map(|it| it[0].at.dot(it[1].at.cross(it[2].at)) / 6.0)
        .sum()
}

#[test]
fn solids_face_outward_and_their_outlines_inward_even_in_a_mirror() {
    let cast = Models::built_in("cast").unwrap();
    for name in cast.names() {
        for mesh in [cast.mesh(name).unwrap(), cast.mirrored(name).unwrap()] {
            assert!(
                volume(&mesh.faces) > 0.0 && volume(&mesh.outlines) <= 0.0,
                "{name}"
            );
            assert!(
                mesh.faces
                    .iter()
                    .all(|it| it.at.is_finite() && it.color.cmple(Vec3::splat(256.0)).all()),
                "{name}"
            );
        }
    }
}

#[test]
fn a_missing_model_is_named_with_its_file() {
    let fault = Models::built_in("cast").unwrap().mesh("anvil").unwrap_err();
    assert_eq!(
        fault,
        "game/assets/ranch/models/cast.toml: the model `anvil` is not there"
    );
}
