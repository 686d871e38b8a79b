"""Runs a watched program. Each access to a table becomes a line on standard error.

The first bytes of the input say how many lines to make, and how large an index matters.
"""


def watch(source):
    import ast
    import json
    import os

    lines_left, most_index = map(int, os.read(0, 16).split())
    sites = []

    def log(site, indices, value):
        nonlocal lines_left
        if not 2 <= len(indices) <= 3 or not all(isinstance(i, int) for i in indices):
            return
        if sum(-1 <= index <= most_index for index in indices) < 2:
            return
        if isinstance(value, str) and len(value) == 1:
            text = f"c{ord(value)}"
        else:
            text = f"{value:.10g}" if isinstance(value, int | float) else "nan"
        place = " ".join(str(int(index)) for index in indices)
        os.write(2, f"\x1e{site} {place} {text}\n".encode())
        lines_left -= 1
        if lines_left == 0:
            raise SystemExit

    class Cell:
        """Stands for `table[i][j]` wherever that is read or assigned to."""

        def __init__(self, site, table, *keys):
            self.site, self.last = site, keys[-1]
            is_pair = len(keys) == 1 and isinstance(keys[0], tuple)
            self.indices = keys[0] if is_pair else keys
            for key in keys[:-1]:
                table = table[key]
            self.row = table

        @property
        def value(self):
            value = self.row[self.last]
            log(self.site, self.indices, value)
            return value

        @value.setter
        def value(self, value):
            self.row[self.last] = value
            log(self.site + 1, self.indices, value)

    def member(site, item):
        """What is added to a set of squares."""
        if isinstance(item, tuple):
            log(site + 1, item, 1)
        return item

    def new_site(node, table, is_fixed=False):
        """Each has two numbers: for reading, and then for writing."""
        common = {"line": node.lineno, "table": ast.unparse(table), "fixed": is_fixed}
        sites.extend({**common, "writes": writes} for writes in (False, True))
        return ast.Constant(len(sites) - 2)

    def call(name, *arguments):
        return ast.Call(ast.Name(name, ast.Load()), list(arguments), [])

    class Rewriter(ast.NodeTransformer):
        def visit_Subscript(self, node):
            table, keys = node, []
            while isinstance(table, ast.Subscript):
                keys.insert(0, table.slice)
                table = table.value
            is_sliced = any(isinstance(part, ast.Slice) for key in keys for part in ast.walk(key))
            may_be_pair = isinstance(keys[0], ast.Tuple | ast.Name)
            if is_sliced or isinstance(node.ctx, ast.Del) or (len(keys) == 1 and not may_be_pair):
                return self.generic_visit(node)
            site = new_site(node, table, isinstance(keys[-1], ast.Constant) and len(keys) == 2)
            cell = call("_cornice_cell", site, *map(self.visit, [table, *keys]))
            return ast.copy_location(ast.Attribute(cell, "value", node.ctx), node)

        def visit_Call(self, node):
            method = node.func
            is_add = isinstance(method, ast.Attribute) and method.attr == "add"
            site = is_add and len(node.args) == 1 and new_site(node, method.value)
            self.generic_visit(node)
            if site:
                node.args = [call("_cornice_member", site, *node.args)]
            return node

    tree = ast.fix_missing_locations(Rewriter().visit(ast.parse(source)))
    os.write(2, f"\x1d{json.dumps(sites)}\n".encode())
    names = globals()
    del names["watch"]
    names.update(_cornice_cell=Cell, _cornice_member=member)
    exec(compile(tree, "program.py", "exec"), names)
