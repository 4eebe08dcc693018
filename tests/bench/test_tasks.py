import json

from bench import hits, tasks
from bench.scenarios import complete
from tests.bench.herons import heron_tasks


def test_a_task_without_hits_gets_the_manual_s_best_pages(tmp_path):
    options = heron_tasks(tmp_path)
    data = json.loads(options.tasks.read_bytes())
    listed = data["tasks"][3]["hits"]
    del data["tasks"][0]["hits"]
    data["tasks"][0]["query"] = data["tasks"][0]["must"][0]
    options.tasks.write_text(json.dumps(data))
    [searched, kept, *_], _ = tasks.load(options)
    assert (searched.hits[0]["page"], searched.hits[0]["title"]) == ("3.html", "Part 3")
    assert kept.hits == listed


def test_the_page_with_the_answer_is_a_hit_even_if_no_word_finds_it(tmp_path):
    for number in range(12):
        (tmp_path / f"{number}.html").write_text("<p>Herons nest in trees. " * 20)
    (tmp_path / "answer.html").write_text("<p>Egrets breed in reeds. " * 20)
    [found] = hits.search(tmp_path, [('herons "nest', "answer.html")])
    assert len(found) == 10
    assert found[4]["page"] == "answer.html"


def test_a_share_of_no_tasks_is_not_reported_as_a_miss(tmp_path):
    [task, *_], _ = tasks.load(heron_tasks(tmp_path))
    replies = [complete.Reply(task, way, task.must[0], is_cited=True) for way in complete.WAYS]
    figures = {each.name: each.value for each in complete.summary(replies).figures}
    assert figures["Complete answers that are cited %, search"] == 100
    assert "Absent terms named %, search" not in figures
