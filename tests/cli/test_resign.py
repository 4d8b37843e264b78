def test_resigning_loses_the_game_and_tells_the_code(run):
    run("new", "--secret", "4271")
    assert run("resign") == (0, "", "You resigned. The code was 4271.\n")
    assert run("show", "--status").out == "lost\n"
    assert run("stats", "--json").json[0]["losses"] == 1
    run("guess", "4271").assert_refused(1, "over")
    run("resign").assert_refused(1, "over")
    run("new")
    assert [game["status"] for game in run("history", "--json").json] == ["lost"]


def test_there_must_be_a_game(run, game_path):
    run("resign").assert_refused(1, "no game")
    assert not game_path.exists()


def test_the_other_side_wins(run):
    run("duel", "9012", "--computer-secret", "4271")
    game = run("resign", "--json").json
    assert (game["status"], game["winner"], game["secret"]) == ("lost", "computer", "4271")
    run("versus", input="Ann\nBo\ncat\ndog\nabc\n")
    assert "Bo resigned. Ann wins!" in run("resign").err


def test_a_terminal_asks_first(run, terminal):
    run("new", "--secret", "4271")
    assert terminal("resign").expect("[y/N]").type("\n").finish().code == 1
    assert "4271" in terminal("resign").expect("[y/N]").type("y\n").finish().out
