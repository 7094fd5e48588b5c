<Entity parent="ranger">
	<Vision><Range>9</Range></Vision>
</Entity>
