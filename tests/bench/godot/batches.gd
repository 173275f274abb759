# Surfaces as a static 3D mesh for each texture in each cell, nearest first, under an orthogonal camera.
extends Reference

const CELL := Vector2(12800, 7200)

var surfaces := []
var camera := Camera.new()


func add(texture: Texture, density: float, rect: Rect2) -> void:
	surfaces.append([texture, texture.get_size() / density, rect])


func show_in(root: Viewport) -> void:
	if surfaces.empty():
		return
	var tools := {}
	for index in range(surfaces.size() - 1, -1, -1):
		var rect: Rect2 = surfaces[index][2]
		var by_cell: Dictionary = tools.get(surfaces[index][0], {})
		tools[surfaces[index][0]] = by_cell
		var cell := (rect.position / CELL).floor()
		if not by_cell.has(cell):
			by_cell[cell] = SurfaceTool.new()
			by_cell[cell].begin(Mesh.PRIMITIVE_TRIANGLES)
		for corner in [Vector2(0, 0), Vector2(1, 0), Vector2(1, 1), Vector2(0, 0), Vector2(1, 1), Vector2(0, 1)]:
			var point: Vector2 = rect.position + rect.size * corner
			by_cell[cell].add_uv(point / surfaces[index][1])
			by_cell[cell].add_vertex(Vector3(point.x, -point.y, float(index) / surfaces.size()))

	var shader := Shader.new()
	shader.code = "shader_type spatial; render_mode unshaded; uniform sampler2D style; void fragment() { ALBEDO = texture(style, UV).rgb; }"
	for texture in tools:
		var material := ShaderMaterial.new()
		material.shader = shader
		material.set_shader_param("style", texture)
		# The first surface is ground, which goes last.
		material.render_priority = 1 if texture == surfaces[0][0] else 0
		for builder in tools[texture].values():
			builder.index()
			var instance := MeshInstance.new()
			instance.mesh = builder.commit(null, 0)
			instance.material_override = material
			root.add_child(instance)
	root.add_child(camera)
	camera.current = true
	root.usage = Viewport.USAGE_3D_NO_EFFECTS


func look_at(center: Vector2, height: float) -> void:
	camera.set_orthogonal(height, 0.5, 2.5)
	camera.translation = Vector3(center.x, -center.y, 2)
