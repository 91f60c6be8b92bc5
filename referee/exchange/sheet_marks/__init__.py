"""What the workbook library does not tell: hidden rows and columns, errors and merged cells."""
