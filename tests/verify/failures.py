"""What a test prints when the engines differ."""

import json


def replayable(difference):
    record = json.dumps(difference.to_dict()["record"])
    return f"{difference}\nSave this as FILE for `nucleum verify --replay FILE`:\n{record}"
