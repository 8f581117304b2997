package views

// Paging is one page of a long list.
type Paging struct {
	Page, Pages int
	Total       int
	from, to    int
}

// paginate takes a page number that is out of range as the nearest one that is not.
func paginate(total, pageSize, page int) Paging {
	pages := max(1, (total+pageSize-1)/pageSize)
	page = min(max(page, 1), pages)
	return Paging{Page: page, Pages: pages, Total: total, from: (page - 1) * pageSize, to: min(page*pageSize, total)}
}
