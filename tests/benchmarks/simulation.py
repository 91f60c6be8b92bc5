"""200 Swiss events for each field of 4 to 20 players, orderly and with players coming and going."""

from tests.tournament.simulation import byes, repeats, tight_event, unruly_event


def main():
    cases = [(players, seed) for players in range(4, 21) for seed in range(200)]
    done = (tight_event(*case) for case in cases)
    faults = [(repeats(each), max(byes(each).values(), default=1) - 1) for each in done]
    print(f"events paired to their end: {len(faults)}")
    print(
        f"repeats: {sum(f[0] for f in faults)}, second byes: {sum(f[1] for f in faults)} (target 0)"
    )
    left_out = sum(unruly_event(*case) for case in cases)
    print(f"with withdrawals and late entries, players left unpaired: {left_out} (target 0)")


if __name__ == "__main__":
    main()
