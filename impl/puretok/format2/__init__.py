"""The spelling of format 2.0, as translations of JSON.

    upgrade   any spelling that 1.0.1 reads -> the one that it saves
    lower     that spelling -> the one in which components are declared, which is 1.0's

Loading does both. Saving upgrades what was edited, and keeps the rest as it was read. What
format 2.0 does differently when it runs is in `puretok.rules`.
"""
